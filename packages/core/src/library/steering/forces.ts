import type { SlotList, Vec } from '../../language/model/types.ts';
import { aheadX } from '../../runtime/operations/sight.ts';
import type { Simulation } from '../../runtime/state/simulation.ts';
import { word, type Word } from '../define/word.ts';
import { NoSpace } from '../none/no-space.ts';
import type { PlaneSpace } from '../plane/plane-space.ts';
import { unit } from '../words/directions.ts';

/** For the words that need `STEERING`. */
export const steeredOf = (sim: Simulation): PlaneSpace | NoSpace => sim.space as PlaneSpace | NoSpace;

/** Less than this is what rounding leaves of directions that cancel out. */
const NOTHING = 1e-9;
const ENDLESS = { range: Infinity };

/** Sums the directions away from a set, each fading to nothing at `range`. From one on the same spot, away is ahead. */
function repulsion(sim: Simulation, self: number, { slots, size }: SlotList, { range }: { range: number }): Vec {
  const { index } = sim;
  const { x, y } = sim.store;
  sim.budget.spend(5 * size);
  let sumX = 0;
  let sumY = 0;
  for (let i = 0; i < size; i++) {
    const dx = index.dx(x[slots[i]!]!, x[self]!);
    const dy = index.dy(y[slots[i]!]!, y[self]!);
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance >= range) continue;
    const strength = 1 - distance / range;
    sumX += (distance > 0 ? dx / distance : aheadX(sim.space, self)) * strength;
    sumY += (distance > 0 ? dy / distance : sim.space.headingY!.data[self]!) * strength;
  }
  return sim.vec(sumX, sumY);
}

/** Directions and forces to hand to `steer`. */
export const forceWords: Word[] = [
  word({
    name: 'away',
    description:
      'The average direction away from a set, of length 1, or zero if it is empty. If the directions cancel out, it points sideways.',
    args: ['from: set'],
    returns: 'vector',
    run(sim, self, from) {
      const sum = repulsion(sim, self, from, ENDLESS);
      if (from.size === 0 || Math.abs(sum.x) + Math.abs(sum.y) > NOTHING) return unit(sim, sum.x, sum.y);
      const one = repulsion(sim, self, { slots: from.slots, size: 1 }, ENDLESS);
      return sim.vec(-one.y, one.x);
    },
  }),
  word({
    name: 'intercept',
    description:
      'Where a moving target will be once this creature has covered the gap at `speed`, but at most the time `lookAhead` from now.',
    args: ['target: creature', 'speed: number', 'lookAhead: number'],
    returns: 'vector',
    run(sim, self, target, speed, lookAhead) {
      const space = steeredOf(sim);
      const { x, y } = sim.store;
      const gap = sim.index.distance(x[self]!, y[self]!, x[sim.present(target)]!, y[target]!);
      const seconds = (gap < speed * lookAhead ? gap / speed : lookAhead) * sim.archetypeOf(self).behavior.unit;
      const ahead = sim.vec(
        x[target]! + space.vx.data[target]! * seconds,
        y[target]! + space.vy.data[target]! * seconds,
      );
      if (space instanceof NoSpace) return ahead;
      return sim.vec(space.ground.fit(ahead.x, space.width), space.ground.fit(ahead.y, space.height));
    },
  }),
  word({
    name: 'separation',
    description: 'A force that keeps a flock apart. Each creature adds a push of 1 on contact, fading to 0 at `range`.',
    args: ['from: set', 'range: number'],
    returns: 'vector',
    run: (sim, self, from, range) => repulsion(sim, self, from, { range }),
    inline(w, from, range) {
      const sum = w.hold(w.call({ repulsion }, 'sim', 'self', from, w.record({ range })), 'sum');
      return [`${sum}.x`, `${sum}.y`];
    },
  }),
  word({
    name: 'alignment',
    description: "A force that lines a flock up: the set's average heading, or zero if it is empty.",
    args: ['with: set'],
    returns: 'vector',
    run(sim, _self, { slots, size }) {
      const { headingY } = steeredOf(sim);
      sim.budget.spend(2 * size);
      const mean = sim.vec(0, 0);
      for (let i = 0; i < size; i++) {
        mean.x += aheadX(sim.space, slots[i]!) / size;
        mean.y += headingY.data[slots[i]!]! / size;
      }
      return mean;
    },
  }),
  word({
    name: 'cohesion',
    description:
      "A force that gathers a flock: the direction to the set's center, of length 1, or zero if it is empty.",
    args: ['with: set'],
    returns: 'vector',
    run(sim, self, { slots, size }) {
      const { x, y } = sim.store;
      sim.budget.spend(2 * size);
      let dx = 0;
      let dy = 0;
      for (let i = 0; i < size; i++) {
        dx += sim.index.dx(x[self]!, x[slots[i]!]!);
        dy += sim.index.dy(y[self]!, y[slots[i]!]!);
      }
      return unit(sim, dx, dy);
    },
  }),
];
