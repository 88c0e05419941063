import { locate, probeOf, type Behavior, type Handle, type WorldProbe } from '#toolkit';
import { explain } from '../debug/explain.ts';
import type { Explanation, RuleReport } from '../debug/explanation.ts';
import type { Reading } from '../debug/term.ts';
import { Tracer } from '../debug/tracer.ts';
import { obstacle } from '../debug/why-not.ts';
import { nameOf } from '../view/rule-names.ts';
import { compareDistances, distanceOf } from './scenario-closeness.ts';
import { lastDeparture } from './scenario-departure.ts';
import type { Expected } from './scenario-expectation.ts';
import { subjectsOf } from './scenario-monitor.ts';
import { NearMissFinder, watchedPerStep, type NearMiss } from './scenario-near-miss-finder.ts';
import { worldAt, type Rerun, type Window } from './scenario-rerun.ts';
import type { Reasons, Why } from './scenario-result.ts';
import { waysTo, type Aim } from './scenario-ways.ts';
import { allRules, because, failingClauses, senseLines, summaryOf, turnLines, whoIs } from './scenario-wording.ts';

/** Something that should have happened. */
export interface Search {
  /** Follows "To", as in "To emit kill". */
  purpose: string;
  aimOf(behavior: Behavior): Aim;
  /** Those who might bring it about. */
  candidates(probe: WorldProbe): Handle[];
  /** Steps before this one have been accounted for. */
  since?: number;
}

export interface Closest extends Reasons {
  /** Nothing stood in the way: the rule fired, or only waited for its event. */
  isUnhindered: boolean;
}

const MOST_WAYS = 3;

const onStep = (tick: number): string => (tick > 0 ? `on step ${tick}` : 'at the start');

function partialLines(isPartial: boolean, steps: number): Why {
  return isPartial ? [{ text: `Only the first ${watchedPerStep(steps)} of the creatures were looked at.` }] : [];
}

function blockedLines(lead: string, { gate, guard }: NonNullable<NearMiss['blocked']>): Why {
  const [first, ...others] = failingClauses(guard);
  const also =
    others.length > 0 ? ` It would also be blocked by ${others.map(({ shown }) => shown).join(' and ')}.` : '';
  const clause = first?.shown ?? guard.code.text;
  return [
    { text: `${lead}"${nameOf(gate)}" is blocked by ${clause}.${also}`, at: locate(gate.doc.span) },
    ...(first ? senseLines(first) : []),
  ];
}

interface Untried {
  turn: Explanation;
  stopper?: RuleReport;
}

/** For a way on which no guard was false: what kept the creature from trying it. */
function untriedOf(rerun: Rerun, { way, tick, creature }: NearMiss): Untried {
  const turn = explain(worldAt(rerun, tick - 1), creature);
  const places = way.gates.map(({ doc }) => JSON.stringify(locate(doc.span)));
  const stopper = allRules(turn.rules).find(
    ({ at, outcome }) => places.includes(JSON.stringify(at)) && outcome !== 'ran',
  );
  return { turn, stopper };
}

function untriedLines(lead: string, { turn, stopper }: Untried): Why {
  if (!stopper) return [{ text: `${lead}${summaryOf(turn)}` }, ...turnLines(turn)];
  const rival = allRules(turn.rules).find(({ at }) => JSON.stringify(at) === JSON.stringify(stopper.outrankedBy?.at));
  return [
    { text: `${lead}${obstacle(stopper)}`, at: stopper.at },
    ...(rival?.guard ? [{ text: `"${rival.name}" holds${because(rival.guard.shown)}.`, at: rival.at }] : []),
  ];
}

/** Runs the steps again, and tells of the turn that came closest. Nothing, if nobody had a way there. */
export function closestTurn(rerun: Rerun, search: Search, [from, to]: Window): Closest | undefined {
  const first = Math.max(1, from);
  const steps = to - first + 1;
  if (steps < 1) return undefined;
  const world = worldAt(rerun, first - 1);
  const finder = new NearMissFinder(world, (behavior) => waysTo(behavior.chart, search.aimOf(behavior)));
  const { misses, isPartial } = finder.watch(steps, () => search.candidates(probeOf(world)));
  const [best] = misses;
  if (!best) return undefined;
  const { way, label, tick, creature, blocked } = best;
  const via = way.via.map(({ path }) => path).join(', then ');
  const route = via && `To ${search.purpose}, it must first be in ${via}.`;
  const untried = blocked ? undefined : untriedOf(rerun, best);
  const { outcome, trigger } = untried?.stopper ?? {};
  const isUnhindered = outcome === 'fired' || (outcome === 'waiting' && trigger === 'on');
  if (isUnhindered && way.via[0]) {
    const probe = probeOf(world);
    const creatures = [creature, ...search.candidates(probe).map((handle) => probe.idOf(handle))];
    const left = lastDeparture(rerun, way.via[0].path, creatures, [search.since ?? 0, to]);
    if (left) return { creature: left.creature, why: [...left.why, { text: route }], isUnhindered };
  }
  const lead = `${label} came closest ${onStep(tick)}${route ? `. ${route} ` : ': '}`;
  const others = misses.filter(
    (other, i) =>
      other.blocked &&
      other.way.via.length === way.via.length &&
      misses.findIndex((each) => each.blocked?.gate === other.blocked!.gate) === i &&
      other !== best,
  );
  return {
    creature: creature || undefined,
    isUnhindered,
    why: [
      ...(blocked ? blockedLines(lead, blocked) : untriedLines(lead, untried!)),
      ...others
        .slice(0, MOST_WAYS - 1)
        .flatMap((other) =>
          blockedLines(`By another rule, ${other.label} came closest ${onStep(other.tick)}: `, other.blocked!),
        ),
      ...partialLines(isPartial, steps),
    ],
  };
}

/** Says that a condition is false, by the clauses that make it so. */
export function falseLines(lead: string, reading: Reading): Why {
  const clauses = failingClauses(reading);
  const text = `${lead}${clauses.map(({ shown }) => `${shown}${shown.endsWith(' false') ? '' : ' is false'}`).join(', and ')}.`;
  return [{ text }, ...clauses.slice(0, 1).flatMap(senseLines)];
}

/** The same for a `holds` that never held. */
export function closestMoment(rerun: Rerun, expected: Expected, [from, to]: Window): Reasons | undefined {
  const world = worldAt(rerun, from);
  const probe = probeOf(world);
  const tracer = new Tracer(world);
  const steps = to - from + 1;
  let best: { reading: Reading; tick: number; creature: number; label: string } | undefined;
  let isPartial = false;
  for (let tick = from; tick <= to; tick++) {
    if (tick > from) world.step();
    const handles = subjectsOf(expected, probe);
    isPartial ||= handles.length > watchedPerStep(steps);
    for (const handle of handles.slice(0, watchedPerStep(steps))) {
      const code = expected.codes.get(probe.profileOf(handle).behavior);
      if (!code) continue;
      tracer.evaluator.resetLimits();
      const reading = tracer.peek(code, { self: handle, locals: [] });
      if (!best || (compareDistances(distanceOf(reading), distanceOf(best.reading)) || best.tick - tick) < 0)
        best = { reading, tick, creature: probe.idOf(handle), label: whoIs(probe, handle) };
    }
  }
  if (!best) return undefined;
  const lead = `${best.label} came closest ${onStep(best.tick)}: `;
  return {
    creature: best.creature || undefined,
    why: [...falseLines(lead, best.reading), ...partialLines(isPartial, steps)],
  };
}
