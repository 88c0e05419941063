import { present } from '../../engines/compiler/operations.ts';
import type { Atoms } from '../../engines/compiler/source-builder.ts';
import type { Writer } from '../../engines/compiler/writer.ts';
import { finite } from '../../runtime/state/fault.ts';
import { needing } from '../define/library.ts';
import { word, type Word } from '../define/word.ts';
import { inlineOffset } from '../words/inline-geometry.ts';
import type { PlanePlan } from './check-plane.ts';
import { face, move, rotate, walkTo, wander } from './motion.ts';
import { planeOf } from './plane-space.ts';
import { steeringWords } from './steering.ts';

/** Only obstacles add to the price of a move. */
function inlineMove(w: Writer, mover: Record<string, unknown>, numbers: Record<string, string>): Atoms {
  const args = ['sim', 'self', w.record(numbers)];
  const hasObstacles = (w.sim.plan.space as PlanePlan).written.obstacles !== undefined;
  w.add(`${hasObstacles ? w.call(mover, ...args) : w.plainCall(mover, ...args)};`);
  return [];
}

const geometryWords: Word[] = [
  word({
    name: 'bounds',
    description: 'The width and height of the plane.',
    args: [],
    returns: 'vector',
    run: (sim) => sim.vec(sim.space.width, sim.space.height),
  }),
  word({
    name: 'offset',
    description: 'The vector from this creature to a place; with `wrap`, the short way round.',
    args: ['to: place'],
    returns: 'vector',
    run: (sim, self, { x, y }) => sim.vec(sim.index.dx(sim.store.x[self]!, x), sim.index.dy(sim.store.y[self]!, y)),
    inline: inlineOffset,
  }),
  word({
    name: 'velocity',
    description: "A creature's last move, as distance per unit of time; left out, this one's. Zero after `stop`.",
    args: ['of?: creature'],
    returns: 'vector',
    run(sim, self, of) {
      const slot = of === undefined ? self : sim.present(of);
      const { unit } = sim.archetypeOf(self).behavior;
      return sim.vec(planeOf(sim).vx.data[slot]! * unit, planeOf(sim).vy.data[slot]! * unit);
    },
    inline(w, of) {
      const slot = of ? present(w, of) : 'self';
      return ['vx', 'vy'].map((axis) => `${w.extra(axis, slot)} * ${w.behavior.unit}`);
    },
  }),
  word({
    name: 'heading',
    description: 'The direction a creature faces, of length 1; left out, this one. It starts at random.',
    args: ['of?: creature'],
    returns: 'vector',
    run(sim, self, of) {
      const slot = of === undefined ? self : sim.present(of);
      return sim.vec(planeOf(sim).headingX.data[slot]!, planeOf(sim).headingY.data[slot]!);
    },
    inline(w, of) {
      const slot = of ? present(w, of) : 'self';
      return [w.extra('headingX', slot), w.extra('headingY', slot)];
    },
  }),
  word({
    name: 'canReach',
    description: 'Whether there is a way round the obstacles to a place.',
    args: ['place: place'],
    returns: 'boolean',
    run(sim, self, place) {
      const { ground, router } = planeOf(sim);
      if (!ground.wrap && !ground.contains(place.x, place.y)) return false;
      return router.route(sim.vec(sim.store.x[self]!, sim.store.y[self]!), place, sim.budget) !== undefined;
    },
  }),
];

const movingWords: Word[] = [
  word({
    name: 'steer',
    description: 'Adds a force to those that the next `move` follows.',
    args: ['force: vector'],
    returns: 'void',
    effect: 'action',
    run(sim, self, { x, y }) {
      const { forceX, forceY } = planeOf(sim);
      finite(forceX.data[self]! + x + (forceY.data[self]! + y));
      forceX.data[self]! += x;
      forceY.data[self]! += y;
    },
    inline(w, x, y) {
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
      'Moves one step at `speed` along the sum of the forces, or straight on if there are none. `smoothing` is the time it takes to make most of a change in velocity.',
    args: ['speed: number', 'smoothing?: number'],
    returns: 'void',
    effect: 'action',
    moves: true,
    work: 20,
    run: (sim, self, speed, smoothing = 0) => move(sim, self, { speed, smoothing }),
    inline: (w, speed, smoothing = '0') => inlineMove(w, { move }, { speed, smoothing }),
  }),
  word({
    name: 'walkTo',
    description: 'Moves one step along a short way to a place, round obstacles. It stands still if there is no way.',
    args: ['place: place', 'speed: number'],
    returns: 'void',
    effect: 'action',
    moves: true,
    work: 20,
    run: walkTo,
  }),
  word({
    name: 'wander',
    description:
      'Moves one step, straying by up to about `turn` degrees per unit of time, and off edges and obstacles.',
    args: ['speed: number', 'turn: number'],
    returns: 'void',
    effect: 'action',
    moves: true,
    work: 50,
    run: (sim, self, speed, turn) => wander(sim, self, { speed, turn }),
    inline: (w, speed, turn) => inlineMove(w, { wander }, { speed, turn }),
  }),
  word({
    name: 'face',
    description: 'Turns to a direction without moving.',
    args: ['direction: vector'],
    returns: 'void',
    effect: 'action',
    run: face,
  }),
];

export const planeWords: Word[] = [
  word({
    name: 'rotate',
    description: 'A vector turned by an angle in degrees, from x toward y: clockwise on the screen.',
    args: ['v: vector', 'degrees: number'],
    returns: 'vector',
    work: 15,
    run(sim, _self, { x, y }, degrees) {
      const turned = rotate({ x, y, degrees });
      return sim.vec(turned.x, turned.y);
    },
    inline(w, x, y, degrees) {
      const turned = w.hold(w.plainCall({ rotate }, w.record({ x, y, degrees })), 'turned');
      return [`${turned}.x`, `${turned}.y`];
    },
  }),
  ...needing('plane', [...geometryWords, ...steeringWords, ...movingWords]),
];
