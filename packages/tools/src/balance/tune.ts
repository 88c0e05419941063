import type { Data } from '#core';
import { gapOf, isMet, missOf, UNMET } from './goal.ts';
import { estimate, type Estimate } from './statistics.ts';
import { seedsFrom, type Run, type RunResult } from './trial.ts';
import { Moves, type Point } from './tuning-moves.ts';
import type { TuningPlan } from './tuning-plan.ts';

export interface GoalOutcome {
  text: string;
  met: boolean;
  /** Whether the whole confidence interval meets it too. */
  sure: boolean;
  /** How far the mean is from meeting it. */
  gap: number | null;
  /** With the present values, and with those that were found. */
  before: Estimate;
  after: Estimate;
}

export interface Tuning {
  /** Every goal was met on `seeds`, with no fault. */
  reached: boolean;
  /** One for each factor: the answer, or the nearest that was found. */
  values: Data[];
  /** Whether they differ from the present values. */
  changed: boolean;
  goals: GoalOutcome[];
  /** Those of the confirmation, which every figure here comes from. The search used only lower ones. */
  seeds: { first: number; last: number };
  tried: number;
  /** A fault in the confirmation. */
  problem?: string;
}

/** Gives the results in the order of the runs. Runs with the same values stand together, and are fastest on one runner. */
type RunAll = (runs: Run[]) => Promise<RunResult[]> | RunResult[];

const MOST_CONFIRMATIONS = 3;
const FAULT_MISS = 1e3;

class Search {
  readonly moves: Moves;
  /** Those that are still in the running, best first. All were measured on every seed in `seeds`. */
  ranking: { point: Point; miss: number }[] = [];
  seeds: number[];
  readonly tried = new Set<string>();
  private readonly results = new Map<string, RunResult>();
  private readonly plan: TuningPlan;
  private readonly runAll: RunAll;

  constructor(plan: TuningPlan, runAll: RunAll) {
    this.plan = plan;
    this.runAll = runAll;
    this.seeds = seedsFrom(plan.firstSeed, plan.seeds);
    const present = plan.factors.map(({ choices, present: value }) =>
      choices ? choices.findIndex((choice) => JSON.stringify(choice) === JSON.stringify(value)) : (value as number),
    );
    this.moves = new Moves(plan.factors, present);
  }

  valuesAt(point: Point): Data[] {
    return this.plan.factors.map(({ choices }, i) => (choices ? choices[point[i]!]! : point[i]!));
  }

  /** No run is made twice. */
  async measure(settings: Data[][], seeds: number[]): Promise<{ estimates: Estimate[]; problem?: string }[]> {
    const keyOf = ({ values, seed }: Run) => JSON.stringify([values, seed]);
    const groups = settings.map((values) => seeds.map((seed) => ({ values, seed })));
    const missing = [...new Map(groups.flat().map((run) => [keyOf(run), run]))].filter(
      ([key]) => !this.results.has(key),
    );
    const made = missing.length > 0 ? await this.runAll(missing.map(([, run]) => run)) : [];
    missing.forEach(([key], i) => this.results.set(key, made[i]!));
    return groups.map((runs) => {
      const results = runs.map((run) => this.results.get(keyOf(run))!);
      const estimates = this.plan.goals.map(({ measure }) => {
        const column = this.plan.measures.findIndex(({ name }) => name === measure);
        const samples = results.map(({ measures }) => measures[column]!);
        return estimate(samples, this.plan.measures[column]!);
      });
      return { estimates, problem: results.find(({ problem }) => problem)?.problem };
    });
  }

  /** Tries those that are new, as far as the tries go. */
  async attempt(points: Point[]): Promise<void> {
    const fresh = points.filter((point) => {
      const isFresh = !this.tried.has(point.join()) && this.tried.size < this.plan.tries;
      return isFresh && this.tried.add(point.join());
    });
    await this.rank([...this.ranking.map(({ point }) => point), ...fresh]);
  }

  /** Of those that do equally well, the smallest change comes first. */
  async rank(points: Point[]): Promise<void> {
    const measured = await this.measure(
      points.map((point) => this.valuesAt(point)),
      this.seeds,
    );
    this.ranking = measured
      .map(({ estimates, problem }, i) => ({
        point: points[i]!,
        miss: this.plan.goals.reduce((sum, goal, g) => sum + missOf(goal, estimates[g]!), problem ? FAULT_MISS : 0),
      }))
      .sort((a, b) => a.miss - b.miss || this.moves.change(a.point) - this.moves.change(b.point));
  }

  async confirm(): Promise<Tuning> {
    const { goals, factors } = this.plan;
    const seeds = seedsFrom(this.seeds.at(-1)! + 1, 2 * this.plan.seeds);
    const [present, values] = [factors.map((factor) => factor.present), this.valuesAt(this.ranking[0]!.point)];
    const [before, after] = await this.measure([present, values], seeds);
    const outcomes = goals.map((goal, i): GoalOutcome => {
      const own = after!.estimates[i]!;
      const gap = own.mean === null ? null : gapOf(goal, own.mean);
      const sure = isMet(goal, own.low) && isMet(goal, own.high);
      return { text: goal.text, met: isMet(goal, own.mean), sure, gap, before: before!.estimates[i]!, after: own };
    });
    // Whatever is done next knows of these seeds, so they can confirm nothing more.
    this.seeds = [...this.seeds, ...seeds];
    return {
      reached: outcomes.every(({ met }) => met) && !after!.problem,
      values,
      changed: JSON.stringify(values) !== JSON.stringify(present),
      goals: outcomes,
      seeds: { first: seeds[0]!, last: seeds.at(-1)! },
      tried: this.tried.size,
      problem: after!.problem,
    };
  }
}

/**
 * Searches for values that meet a plan's goals with a small change, and confirms them on seeds that the search did not
 * use. The answer does not depend on how `runAll` shares out the runs.
 */
export async function tune(
  plan: TuningPlan,
  runAll: RunAll,
  onProgress?: (progress: { tried: number; best: Data[]; confirming: boolean }) => void,
): Promise<Tuning> {
  const search = new Search(plan, runAll);
  const { moves, tried } = search;
  const report = (confirming: boolean) =>
    onProgress?.({ tried: tried.size, best: search.valuesAt(search.ranking[0]!.point), confirming });
  const leaders = () => search.ranking.slice(0, 4).map(({ point }) => point);
  const miss = () => search.ranking[0]!.miss;
  await search.attempt([moves.home]);
  for (let confirmations = 1; ; confirmations++) {
    // Where there are few values to choose from, rounds can go by with nothing new to try.
    for (let round = 0, polishing = 0; miss() > 0 && tried.size < plan.tries && round < plan.tries; round++) {
      // Noise may leave no value with room to spare, so one that meets the goal is improved only once.
      if (miss() < UNMET && polishing++ > 0) break;
      report(false);
      const isFlat = miss() === search.ranking[search.ranking.length >> 1]!.miss;
      const next = isFlat ? [...moves.spread(4, true), ...moves.spread(4, false)] : moves.around(leaders());
      // What is out of reach is often nearest at the ends.
      await search.attempt([moves.outward(leaders()[0]!), ...next]);
    }
    if (miss() < UNMET) await search.attempt(moves.homeward(leaders()[0]!));
    report(true);
    const tuning = await search.confirm();
    const wasHopeful = miss() < UNMET;
    if (tuning.reached || !wasHopeful || confirmations === MOST_CONFIRMATIONS) return tuning;
    await search.rank(leaders());
  }
}
