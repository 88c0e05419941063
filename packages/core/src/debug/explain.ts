import { Listeners } from '../api/listeners.ts';
import type { World } from '../api/types.ts';
import { simulationOf } from '../api/world.ts';
import type { Sense } from '../model/behavior.ts';
import type { Expr } from '../model/expression.ts';
import { NOBODY } from '../model/types.ts';
import { WORLD, type Simulation } from '../runtime/simulation.ts';
import { step } from '../runtime/step.ts';
import { ACTIVE } from '../runtime/store.ts';
import { capture } from '../save/capture.ts';
import { restore } from '../save/restore.ts';
import type { ExplainOptions, Explanation, Term } from './explanation.ts';
import { quietEngine } from './quiet.ts';
import { RuleReports } from './rule-reports.ts';
import { termOf } from './term.ts';
import { Watcher } from './watcher.ts';
import { whyNot } from './why-not.ts';
import { labelOf, sayStates } from './wording.ts';

/** Below this, interpreting the other creatures' turns takes less than generating code for them. */
const FEW_CREATURES = 300;

function lookThrough(watcher: Watcher, sense: Sense, slot: number): Term {
  const { name: text, type, doc, cost } = sense;
  const expr: Expr = { op: 'call', callable: sense, args: [], type, start: 0, end: text.length };
  const reading = watcher.witness.peek({ expr, text, span: doc.keySpan, cost }, { self: slot, locals: [] });
  return termOf({ ...reading, tested: true });
}

function summaryOf(
  sim: Simulation,
  slot: number,
  acted: boolean,
  { label, from, to, fault }: Explanation,
  moved: boolean,
) {
  if (!sim.store.has(slot)) return `${label} is removed ${acted ? 'in' : 'before'} its turn.`;
  if (fault) return `${label} ${acted ? 'faults' : 'is frozen by a fault'}: ${fault.message}`;
  if (!acted) return `${label} has ended in ${sayStates(to)}, and takes no more turns.`;
  if (to.length === 0) return `${label} has no states.`;
  if (from.join() !== to.join()) return `${label} goes from ${sayStates(from)} to ${sayStates(to)}.`;
  return `${label} ${moved ? 'enters' : 'stays in'} ${sayStates(to)}${moved ? ' again' : ''}.`;
}

function takeTurn(sim: Simulation, slot: number, label: string, { state }: ExplainOptions): Explanation {
  const { behavior, profile } = sim.breedOf(slot);
  const watcher = new Watcher(sim);
  const from = sim.configurationOf(slot).leaves;
  const acted = sim.store.status[slot] === ACTIVE;
  sim.beginTurn();
  sim.clock = sim.tick;
  const senses = Array.from(behavior.callables.values()).flatMap((sense) =>
    sense.is === 'sense' && sense.args.length === 0 && sim.store.has(slot) ? [lookThrough(watcher, sense, slot)] : [],
  );
  watcher.watch(slot);
  const reports = new RuleReports(sim, slot, watcher);
  const fault = sim.faults.get(slot);
  const explanation: Explanation = {
    tick: sim.tick,
    creature: sim.store.id[slot]!,
    label,
    species: profile.species?.id ?? sim.plan.id,
    from,
    to: sim.configurationOf(slot).leaves,
    summary: '',
    events: watcher.heard.map(({ event }) => event),
    rules: reports.all(),
    actions: watcher.witness.actions.map(termOf),
    senses,
    ...(fault && { fault }),
  };
  const moved = watcher.taken.some(({ targets }) => targets.length > 0);
  explanation.summary = summaryOf(sim, slot, acted, explanation, moved);
  if (state !== undefined)
    explanation.whyNot = whyNot(behavior.chart, state, explanation, (transition) => reports.elsewhere(transition));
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
  const real = simulationOf(world);
  const { sim } = restore(real.model, capture(real, 0), {
    engine: quietEngine(real.population.count < FEW_CREATURES ? 'reference' : world.engine),
    wanted: new Listeners().wanted,
    game: real.game,
  });
  const slot = id === 0 ? WORLD : sim.population.find(id);
  if (slot === NOBODY) throw new Error(`Creature ${id} did not carry over to the copy of the world.`);
  const label = labelOf(sim, slot);
  let explanation: Explanation | undefined;
  // Those before it take their turns on the usual engine. Those after it cannot matter.
  const turns = sim.engine.turns.bind(sim.engine);
  sim.engine.turns = (slots, count) => {
    if (explanation) return;
    const place = slots.subarray(0, count).indexOf(slot);
    turns(slots, place < 0 ? count : place);
    if (place >= 0) explanation = takeTurn(sim, slot, label, options);
  };
  step(sim);
  return explanation!;
}
