import { angle, measureAngle } from '../../base/exact-math.ts';
import { placeOf, present } from '../../engines/compiler/operations.ts';
import type { Vec } from '../../language/model/types.ts';
import { FACING } from '../../language/model/vocabulary.ts';
import { positionOf } from '../../runtime/operations/operations.ts';
import { aheadX, angleTo } from '../../runtime/operations/sight.ts';
import { finite } from '../../runtime/state/fault.ts';
import type { Simulation } from '../../runtime/state/simulation.ts';
import { needing } from '../define/library.ts';
import { DIRECTIONS } from '../define/needs.ts';
import { word, type Word } from '../define/word.ts';
import { inlineOffset, inlineUnit } from './inline-geometry.ts';

export function unit(sim: Simulation, x: number, y: number): Vec {
  const length = Math.sqrt(x * x + y * y) || 1;
  return sim.vec(x / length, y / length);
}

/** Turns a vector in place. */
export function rotate<T extends Vec & { degrees: number }>(vector: T): T {
  const { x, y } = vector;
  angle.radians = (vector.degrees * Math.PI) / 180;
  measureAngle();
  vector.x = x * angle.cos - y * angle.sin;
  vector.y = x * angle.sin + y * angle.cos;
  return vector;
}

export function face(sim: Simulation, slot: number, { x, y }: Vec): void {
  const length = Math.sqrt(x * x + y * y);
  if (length === 0) return;
  if (!(length < Infinity)) finite(length);
  sim.space.headingX!.data[slot] = x / length;
  sim.space.headingY!.data[slot] = y / length;
}

/** They need no space. */
export const vectorWords: Word[] = [
  word({
    name: 'rotate',
    description: 'Turns a vector. Positive degrees go from x toward y, which is clockwise on the screen.',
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
  word({
    name: 'dot',
    description: 'The dot product: 1 for directions of length 1 that agree, and -1 for opposite ones.',
    args: ['a: vector', 'b: vector'],
    returns: 'number',
    run: (_sim, _self, a, b) => a.x * b.x + a.y * b.y,
    inline: (_w, x, y, otherX, otherY) => [`${x} * ${otherX} + ${y} * ${otherY}`],
  }),
];

export const directionWords: Word[] = [
  ...needing(DIRECTIONS, [
    word({
      name: 'offset',
      description: 'The vector from this creature to a place. With `wrap`, it goes the shorter way.',
      args: ['to: place'],
      returns: 'vector',
      run: (sim, self, { x, y }) => sim.vec(sim.index.dx(sim.store.x[self]!, x), sim.index.dy(sim.store.y[self]!, y)),
      inline: inlineOffset,
    }),
    word({
      name: 'toward',
      description: 'The direction to a place, of length 1. It is zero if this creature is there.',
      args: ['place: place'],
      returns: 'vector',
      run: (sim, self, { x, y }) => unit(sim, sim.index.dx(sim.store.x[self]!, x), sim.index.dy(sim.store.y[self]!, y)),
      inline: (w, x, y) => inlineUnit(w, ...inlineOffset(w, x, y)),
    }),
    word({
      name: 'away',
      description: 'The direction away from a place, of length 1. It is zero if this creature is there.',
      args: ['from: place'],
      returns: 'vector',
      run: (sim, self, { x, y }) => unit(sim, sim.index.dx(x, sim.store.x[self]!), sim.index.dy(y, sim.store.y[self]!)),
      inline: (w, x, y) => inlineUnit(w, ...inlineOffset(w, x, y, ...placeOf(w, 'self'))),
    }),
  ]),
  ...needing(FACING, [
    word({
      name: 'heading',
      description:
        'The direction, of length 1, that this or another creature faces. It starts at random on a plane, and east elsewhere.',
      args: ['of?: creature'],
      returns: 'vector',
      run(sim, self, of) {
        const slot = of === undefined ? self : sim.present(of);
        return sim.vec(aheadX(sim.space, slot), sim.space.headingY!.data[slot]!);
      },
      inline(w, of) {
        const slot = of ? present(w, of) : 'self';
        const [x, y] = [w.extra('headingX', slot), w.extra('headingY', slot)];
        return [w.sim.space.startsEast ? `${x} === 0 && ${y} === 0 ? 1 : ${x}` : x, y];
      },
    }),
    word({
      name: 'face',
      description: 'Turns this creature without moving it.',
      args: ['direction: vector'],
      returns: 'void',
      effect: 'action',
      run: face,
    }),
    word({
      name: 'angleTo',
      description: 'The turn needed to face a place, from -180 to 180 degrees. Clockwise is positive.',
      args: ['place: place'],
      returns: 'number',
      work: 20,
      range: () => ({ low: -180, high: 180 }),
      run: (sim, self, place) => angleTo(sim, self, positionOf(sim, self), place),
    }),
  ]),
];
