import type { CreatureData, Point, World } from '../api/types.ts';
import { simulationOf } from '../api/world.ts';
import type { Vec } from '../model/types.ts';
import type { Simulation } from '../runtime/simulation.ts';
import { readVar } from '../runtime/values.ts';
import { PlaneSpace } from '../space/plane/plane.ts';
import { peek } from './field-reader.ts';

/** One creature, with what it perceives and intends. */
export interface CreatureInfo extends CreatureData {
  changedAt: number;
  /** Each sense that has a range. Without `around`, it is centered on the creature. */
  senses: { name: string; range: number; around?: Point }[];
  /** Each variable that holds a creature. */
  refs: { name: string; creature: number; label: string }[];
  /** On a plane, the summed steering of its last move. */
  steering?: Point;
  /** The points that it has yet to pass on a way round obstacles. */
  route?: Point[];
}

function sensesOf(sim: Simulation, slot: number): CreatureInfo['senses'] {
  return Array.from(sim.breedOf(slot).behavior.callables.values()).flatMap((sense) => {
    if (sense.is !== 'sense' || !sense.within || sense.args.length > 0) return [];
    const { name, within, around } = sense;
    const seen = peek(sim, () => {
      const range = sim.engine.evaluate(within, slot) as number;
      const center = around && (sim.engine.evaluate(around, slot) as Vec);
      return { name, range, around: center && ([center.x, center.y] as const) };
    });
    return seen ? [seen] : [];
  });
}

function refsOf(sim: Simulation, slot: number): CreatureInfo['refs'] {
  return Array.from(sim.breedOf(slot).profile.vars.values()).flatMap((variable) => {
    const other = variable.type.is === 'creature' ? (readVar(sim, slot, variable) as number) : -1;
    const species = other < 0 ? undefined : sim.breedOf(other).profile.species;
    return species ? [{ name: variable.name, creature: sim.store.id[other]!, label: species.label }] : [];
  });
}

function courseOf({ space }: Simulation, slot: number): Pick<CreatureInfo, 'steering' | 'route'> {
  if (!(space instanceof PlaneSpace)) return {};
  const points = space.ways.get(slot)?.slice(2);
  return {
    steering: [space.steerX.data[slot]!, space.steerY.data[slot]!],
    route: points?.flatMap((x, i): Point[] => (i % 2 === 0 ? [[x, points[i + 1]!]] : [])).reverse(),
  };
}

/** Nothing once it is gone. Reading changes nothing. */
export function creatureInfo(world: World, id: number): CreatureInfo | undefined {
  const creature = world.get(id);
  if (!creature) return undefined;
  const sim = simulationOf(world);
  const slot = sim.population.find(id);
  return {
    ...creature.toJSON(),
    changedAt: creature.changedAt,
    senses: sensesOf(sim, slot),
    refs: refsOf(sim, slot),
    ...courseOf(sim, slot),
  };
}
