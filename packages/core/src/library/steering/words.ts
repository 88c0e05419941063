import { present } from '../../engines/compiler/operations.ts';
import type { Vec } from '../../language/model/types.ts';
import { finite } from '../../runtime/state/fault.ts';
import type { Simulation } from '../../runtime/state/simulation.ts';
import { needing } from '../define/library.ts';
import { STEERING } from '../define/needs.ts';
import { word } from '../define/word.ts';
import { NoSpace } from '../none/no-space.ts';
import { move } from '../plane/motion.ts';
import { inlineMove } from '../plane/words.ts';
import { forceWords, steeredOf } from './forces.ts';

function steer(sim: Simulation, self: number, force: Vec): void {
  const space = steeredOf(sim);
  if (space instanceof NoSpace) return space.steer(self, force);
  const { forceX, forceY } = space;
  finite(forceX.data[self]! + force.x + (forceY.data[self]! + force.y));
  forceX.data[self]! += force.x;
  forceY.data[self]! += force.y;
}

function moveOrWish(sim: Simulation, self: number, how: { speed: number; smoothing: number }): void {
  const space = steeredOf(sim);
  if (space instanceof NoSpace) space.move(self, how);
  else move(sim, self, how);
}

export const steeringWords = needing(STEERING, [
  word({
    name: 'velocity',
    description:
      "This or another creature's last move, per unit of time. `stop` zeroes it. In the space `none`, the game sets it.",
    args: ['of?: creature'],
    returns: 'vector',
    run(sim, self, of) {
      const slot = of === undefined ? self : sim.present(of);
      const { unit } = sim.archetypeOf(self).behavior;
      return sim.vec(steeredOf(sim).vx.data[slot]! * unit, steeredOf(sim).vy.data[slot]! * unit);
    },
    inline(w, of) {
      const slot = of ? present(w, of) : 'self';
      return ['vx', 'vy'].map((axis) => `${w.extra(axis, slot)} * ${w.behavior.unit}`);
    },
  }),
  ...forceWords,
  word({
    name: 'steer',
    description: 'Adds a force to those that the next `move` follows.',
    args: ['force: vector'],
    returns: 'void',
    effect: 'action',
    run: steer,
    inline(w, x, y) {
      if (w.sim.space.bodies) {
        w.add(`${w.plainCall({ steer }, 'sim', 'self', w.record({ x, y }, 'force'))};`);
        return [];
      }
      const forces = [w.extra('forceX'), w.extra('forceY')];
      const sums = [w.hold(`${forces[0]} + ${x}`, 'forceX'), w.hold(`${forces[1]} + ${y}`, 'forceY')];
      w.finite(w.hold(sums.join(' + ')));
      w.set(forces, sums);
      return [];
    },
  }),
  word({
    name: 'move',
    description:
      'Moves one step at `speed` along the sum of the forces from `steer`, or else straight on. `smoothing` is the time for most of a change in velocity. In the space `none`, it only tells the game.',
    args: ['speed: number', 'smoothing?: number'],
    returns: 'void',
    effect: 'action',
    moves: true,
    work: 20,
    run: (sim, self, speed, smoothing = 0) => moveOrWish(sim, self, { speed, smoothing }),
    inline(w, speed, smoothing = '0') {
      if (!w.sim.space.bodies) return inlineMove(w, { move }, { speed, smoothing });
      w.add(`${w.plainCall({ moveOrWish }, 'sim', 'self', w.record({ speed, smoothing }))};`);
      return [];
    },
  }),
]);
