import type { World } from '#core';
import {
  probeOf,
  snapshotOf,
  stepUntilTurn,
  WORLD,
  type Expr,
  type Handle,
  type Sense,
  type WorldProbe,
} from '#toolkit';
import { activeSenses } from '../view/active-fields.ts';
import type { ExplainOptions, Explanation, Term } from './explanation.ts';
import { RuleReports } from './rule-reports.ts';
import { termOf } from './term.ts';
import { TurnTrace } from './turn-trace.ts';
import { reviveRun, understudyOf } from './understudy.ts';
import { whyNot } from './why-not.ts';
import { sayStates } from './wording.ts';

/** Below this, interpreting the other creatures' turns takes less than generating code for them. */
const FEW_CREATURES = 300;

function lookThrough(trace: TurnTrace, sense: Sense, handle: Handle): Term {
  const { name: text, type, doc, cost } = sense;
  const expr: Expr = { op: 'call', callable: sense, args: [], type, start: 0, end: text.length };
  const reading = trace.tracer.peek({ expr, text, span: doc.keySpan, cost }, { self: handle, locals: [] });
  return termOf({ ...reading, tested: true });
}

function summaryOf(
  probe: WorldProbe,
  handle: Handle,
  acted: boolean,
  { label, from, to, fault }: Explanation,
  { taken, visited }: TurnTrace,
) {
  if (!probe.exists(handle)) return `${label} is removed ${acted ? 'in' : 'before'} its turn.`;
  if (fault) return `${label} ${acted ? 'faults' : 'is frozen by a fault'}: ${fault.message}`;
  if (!acted) return `${label} has ended in ${sayStates(to)}, and takes no more turns.`;
  if (to.length === 0) return `${label} has no states.`;
  const isBack = from.join() === to.join();
  const passed = [...visited].filter((leaf) => !from.includes(leaf) && !to.includes(leaf));
  const through = passed.length > 0 ? ` through ${passed.join(', then ')}${isBack ? ' and back' : ''}` : '';
  if (through || !isBack) return `${label} goes from ${sayStates(from)}${through} to ${sayStates(to)}.`;
  const moved = taken.some(({ targets }) => targets.length > 0);
  return `${label} ${moved ? 'enters' : 'stays in'} ${sayStates(to)}${moved ? ' again' : ''}.`;
}

function takeTurn(world: World, handle: Handle, label: string, { state }: ExplainOptions): Explanation {
  const probe = probeOf(world);
  const { behavior, species } = probe.profileOf(handle);
  const trace = new TurnTrace(world, handle);
  const from = probe.statesOf(handle).leaves;
  const acted = probe.acts(handle);
  const senses = probe.exists(handle)
    ? activeSenses(probe, handle).map((sense) => lookThrough(trace, sense, handle))
    : [];
  trace.takeTurn();
  const reports = new RuleReports(probe, handle, trace);
  const fault = probe.faults.get(handle);
  const explanation: Explanation = {
    tick: probe.tick,
    creature: probe.idOf(handle),
    label,
    species: species?.id ?? probe.plan.id,
    from,
    to: probe.statesOf(handle).leaves,
    summary: '',
    events: trace.heard.map(({ event }) => event),
    rules: reports.all(),
    actions: trace.actions.map(termOf),
    senses,
    ...(trace.claims.length > 0 && { claims: trace.claims }),
    ...(trace.tasks.reports.length > 0 && { tasks: trace.tasks.reports }),
    ...(fault && { fault }),
  };
  explanation.summary = summaryOf(probe, handle, acted, explanation, trace);
  if (state !== undefined)
    explanation.whyNot = whyNot(behavior.chart, state, explanation, trace.leftBy, (transition) =>
      reports.elsewhere(transition),
    );
  return explanation;
}

/**
 * Explains a creature's turn in the next step, `world.tick + 1`. The step is taken on a copy, so the rolls are those
 * that will be made and the world is left as it was. `creature` is an id or a name; 0 is the world's own `tick`.
 */
export function explain(world: World, creature: number | string, options: ExplainOptions = {}): Explanation {
  const id = creature === 0 ? 0 : world.get(creature)?.id;
  if (id === undefined)
    throw new Error(`There is no creature ${JSON.stringify(creature)} at the start of step ${world.tick + 1}.`);
  const { count, game } = probeOf(world);
  const engine = count < FEW_CREATURES ? 'reference' : world.engine;
  const copy = reviveRun(world.content, snapshotOf(world), { engine, game, quiet: true }, understudyOf(world));
  const probe = probeOf(copy);
  const handle = id === 0 ? WORLD : probe.find(id);
  if (handle === undefined) throw new Error(`Creature ${id} did not carry over to the copy of the world.`);
  const label = probe.labelOf(handle);
  const next = probe.acts(handle) ? probe.nextTurnOf(handle) : world.tick + 1;
  stepUntilTurn(copy, handle);
  const explanation = takeTurn(copy, handle, label, options);
  if (next === world.tick + 1) return explanation;
  const waits = next === undefined ? 'is paused' : `takes its next turn at step ${next}`;
  return { ...explanation, summary: `${label} ${waits}. If it had one now: ${explanation.summary}` };
}
