import type { World } from '#core';
import { locate, probeOf, stepByTurns } from '#toolkit';
import { explain } from '../debug/explain.ts';
import type { Term } from '../debug/explanation.ts';
import { sayStates } from '../debug/wording.ts';
import { worldAt, type Rerun } from './scenario-rerun.ts';
import type { Why } from './scenario-result.ts';
import { summaryOf, turnLines, whoIs } from './scenario-wording.ts';

/** Reads something off a world without changing it. */
export type Query = (world: World) => unknown;

/** The last step, up to `tick`, after which a query gave another answer than before; 0 if it never did. */
export function lastChange(rerun: Rerun, query: Query, tick: number): number {
  const world = rerun();
  let [value, changed] = [query(world), 0];
  while (world.tick < tick) {
    world.step();
    const now = query(world);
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
  const probe = probeOf(world);
  const handle = probe.find(creature);
  if (handle === undefined) return [];
  const { leaves } = probe.statesOf(handle);
  const comes = tick > 0 ? `is spawned on step ${tick}` : 'starts';
  return [{ text: `${whoIs(probe, handle)} ${comes}${leaves.length > 0 ? ` in ${sayStates(leaves)}` : ''}.` }];
}

/** Tells what changed the answer to a query on a step: the turn of whoever did it last, or else the script. */
export function causeOf(rerun: Rerun, query: Query, tick: number, matters: (action: Term) => boolean): Why {
  const world = worldAt(rerun, tick - 1);
  const probe = probeOf(world);
  let culprit: number | undefined;
  stepByTurns(world, (handle, proceed) => {
    const [id, before] = [probe.idOf(handle), query(world)];
    proceed();
    if (query(world) !== before) culprit = id;
  });
  if (culprit !== undefined) return turnOf(rerun, culprit, tick, matters);
  return (probe.plan.script.get(tick) ?? []).flatMap(({ doc }) => {
    const { to, set, at, remove } = doc.value;
    const deed = remove ? 'removes' : set ? `sets ${Object.keys(set).join(', ')} of` : at && 'moves';
    return deed ? [{ text: `On step ${tick}, the script ${deed} ${to}.`, at: locate(doc.span) }] : [];
  });
}
