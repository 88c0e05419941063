import { ContentError, createWorld, type Content, type WorldEvent, type WorldEvents, type WorldOptions } from '#core';
import { bareId, didYouMean, locate, declarationsOf, Reporter, probeOf } from '#toolkit';
import type { Recording } from '../debug/recording.ts';
import { Timeline } from '../debug/timeline.ts';
import { CoverageTracker } from './coverage.ts';
import type { Expected } from './scenario-expectation.ts';
import { Monitor, type Verdict } from './scenario-monitor.ts';
import { checkScenario, type ScenarioPlan } from './scenario-plan.ts';
import type { Rerun } from './scenario-rerun.ts';
import type { ExpectationResult, ScenarioFailure, ScenarioInfo, ScenarioResult } from './scenario-result.ts';
import { whyOf } from './scenario-why.ts';

export function listScenarios(content: Content): ScenarioInfo[] {
  return declarationsOf(content)
    .catalog.all('scenario')
    .map(({ id, doc }) => ({
      id,
      description: doc.value.description,
      seeds: doc.value.seeds ?? 1,
      at: locate(doc.get('id')!.span),
    }));
}

function planOf(content: Content, id: string): ScenarioPlan & { id: string } {
  const model = declarationsOf(content);
  const all = model.catalog.all('scenario');
  const scenario = all.findLast((each) => each.id === id || bareId(each.id) === id);
  if (!scenario)
    throw new Error(
      `There is no scenario "${id}".${didYouMean(
        id,
        all.map((each) => bareId(each.id)),
      )}`,
    );
  const reporter = new Reporter();
  const plan = checkScenario(model, scenario, reporter);
  if (!plan) throw new ContentError(reporter.diagnostics);
  return { ...plan, id: scenario.id };
}

const start = (content: Content, { world, params }: ScenarioPlan, options: WorldOptions) =>
  createWorld(content, world.id, { ...options, params });

interface Run {
  seed: number;
  verdicts: Verdict[];
  fault?: WorldEvents['fault'];
}

function runOnce(
  content: Content,
  plan: ScenarioPlan,
  seed: number,
  engine: WorldOptions['engine'],
  coverage: CoverageTracker,
): Run {
  let events: WorldEvent[] = [];
  let fault: Run['fault'];
  const listener = (event: WorldEvent) => {
    events.push(event);
    coverage.note(event);
    if (event.type === 'fault') fault ??= event;
  };
  const world = start(content, plan, { seed, engine, listener });
  const monitors = plan.expected.map((expected) => new Monitor(expected, probeOf(world)));
  for (;;) {
    for (const monitor of monitors) monitor.look(events);
    if (world.tick >= plan.steps || (plan.seeds.length > 1 && monitors.every(({ verdict }) => verdict))) break;
    events = [];
    world.step();
  }
  return { seed, verdicts: monitors.map(({ verdict }) => verdict!), fault };
}

const percent = (share: number): string => `${Number((share * 100).toFixed(1))}%`;

function resultOf(
  content: Content,
  plan: ScenarioPlan,
  expected: Expected,
  outcomes: readonly { seed: number; verdict: Verdict }[],
): ExpectationResult {
  const met = outcomes.filter(({ verdict }) => verdict.met).length;
  const share = met / outcomes.length;
  const [least, most] = expected.share;
  const result = { text: expected.text, at: locate(expected.doc.span), passed: share >= least && share <= most, met };
  if (result.passed) return result;
  const { seed, verdict } = outcomes.find((each) => each.verdict.met === share > most)!;
  const wanted = most < 1 ? `${percent(least)} to ${percent(most)}` : least < 1 ? `at least ${percent(least)}` : 'all';
  const tally =
    outcomes.length > 1
      ? `met on ${met} of ${outcomes.length} seeds (${percent(share)}), where ${wanted} must be. It was `
      : '';
  const moment = verdict.tick < expected.by ? `, at step ${verdict.tick}` : '';
  const message = `${tally}${verdict.met ? 'met' : 'not met'} on seed ${seed}${moment}.${verdict.note ? ` ${verdict.note}` : ''}`;
  const rerun: Rerun = (listener) => start(content, plan, { seed, listener });
  return { ...result, failure: { seed, tick: verdict.tick, message, ...whyOf(rerun, expected, verdict) } };
}

function faultResult(runs: readonly Run[]): ExpectationResult[] {
  const faulty = runs.filter(({ fault }) => fault);
  if (faulty.length === 0) return [];
  const { seed, fault } = faulty[0]!;
  const { tick, creature, name, species, message, pack, file, line, column } = fault!;
  const at = { pack, file, line, column, offset: 0, length: 0 };
  const failure = {
    seed,
    tick,
    creature: creature || undefined,
    message: `${name ?? bareId(species)} faulted on seed ${seed}, at step ${tick}.`,
    why: [{ text: message, at }],
  };
  return [{ text: 'nothing faults', at, passed: false, met: runs.length - faulty.length, failure }];
}

/** Runs every seed of a scenario. Throws a `ContentError` if the scenario has mistakes. */
export function runScenario(
  content: Content,
  id: string,
  options: Pick<WorldOptions, 'engine'> & { onRun?: (done: number, total: number) => void } = {},
): ScenarioResult {
  const plan = planOf(content, id);
  const coverage = new CoverageTracker(declarationsOf(content));
  const runs = plan.seeds.map((seed, i) => {
    const run = runOnce(content, plan, seed, options.engine, coverage);
    options.onRun?.(i + 1, plan.seeds.length);
    return run;
  });
  const expectations = [
    ...plan.expected.map((expected, i) =>
      resultOf(
        content,
        plan,
        expected,
        runs.map(({ seed, verdicts }) => ({ seed, verdict: verdicts[i]! })),
      ),
    ),
    ...faultResult(runs),
  ];
  return {
    id: plan.id,
    passed: expectations.every(({ passed }) => passed),
    runs: runs.length,
    expectations,
    covered: coverage.covered(),
  };
}

/** The run that failed, to open at the step that decided it. */
export function recordFailure(
  content: Content,
  id: string,
  { seed, tick, creature, message }: ScenarioFailure,
): Recording {
  const timeline = new Timeline(start(content, planOf(content, id), { seed }));
  timeline.step(tick);
  return timeline.recording({ tick, creature, note: `${id}: ${message}` });
}
