import { simulationOf } from '../api/world.ts';
import { explain } from '../debug/explain.ts';
import type { Term } from '../debug/explanation.ts';
import { sayStates } from '../debug/wording.ts';
import { locate } from '../diagnostics/span.ts';
import type { Simulation } from '../runtime/simulation.ts';
import { interceptTurns, worldAt, type Rerun } from './scenario-rerun.ts';
import type { Why } from './scenario-result.ts';
import { summaryOf, turnLines, whoIs } from './scenario-wording.ts';

/** Reads something off a world without changing it. */
export type Gauge = (sim: Simulation) => unknown;

/** The last step, up to `tick`, after which a gauge read otherwise than before; 0 if it never did. */
export function lastChange(rerun: Rerun, gauge: Gauge, tick: number): number {
  const world = rerun();
  const sim = simulationOf(world);
  let [value, changed] = [gauge(sim), 0];
  while (world.tick < tick) {
    world.step();
    const now = gauge(sim);
    if (now !== value) [value, changed] = [now, world.tick];
  }
  return changed;
}

/** What a creature did on a step: how its states changed, which rules fired, and the actions that matter. */
export function turnOf(rerun: Rerun, creature: number, tick: number, matters?: (action: Term) => boolean): Why {
  const world = worldAt(rerun, Math.max(0, tick - 1));
  if (tick > 0 && (creature === 0 || world.get(creature))) {
    const turn = explain(world, creature);
    return [{ text: `On step ${tick}, ${summaryOf(turn)}` }, ...turnLines(turn, matters)];
  }
  world.step(tick - world.tick);
  const sim = simulationOf(world);
  const slot = sim.population.find(creature);
  if (slot < 0) return [];
  const { leaves } = sim.configurationOf(slot);
  const comes = tick > 0 ? `is spawned on step ${tick}` : 'starts';
  return [{ text: `${whoIs(sim, slot)} ${comes}${leaves.length > 0 ? ` in ${sayStates(leaves)}` : ''}.` }];
}

/** Tells what changed a gauge on a step: the turn of whoever did it last, or else the script. */
export function causeOf(rerun: Rerun, gauge: Gauge, tick: number, matters: (action: Term) => boolean): Why {
  const world = worldAt(rerun, tick - 1);
  const sim = simulationOf(world);
  let culprit: number | undefined;
  interceptTurns(world, (slot, take) => {
    const [id, before] = [sim.store.id[slot], gauge(sim)];
    take();
    if (gauge(sim) !== before) culprit = id;
  });
  world.step();
  if (culprit !== undefined) return turnOf(rerun, culprit, tick, matters);
  return (sim.plan.script.get(tick) ?? []).flatMap(({ doc }) => {
    const { to, set, at, remove } = doc.value;
    const deed = remove ? 'removes' : set ? `sets ${Object.keys(set).join(', ')} of` : at && 'moves';
    return deed ? [{ text: `On step ${tick}, the script ${deed} ${to}.`, at: locate(doc.span) }] : [];
  });
}
