import { placeOf } from '../../engines/compiler/operations.ts';
import { notNegative, word, type Word } from '../define/word.ts';
import { inlineDistance, inlineGap, inlineLength } from './inline-geometry.ts';

/** Between creatures, heights count. Each argument costs what its position would have. */
function betweenCreatures(count: 1 | 2): Word {
  return word({
    name: 'distance',
    description: 'How far one creature is from another.',
    args: count === 1 ? ['to: creature'] : ['from: creature', 'to: creature'],
    returns: 'number',
    work: 4 + count,
    range: notNegative,
    fillsRange: true,
    run(sim, self, ...creatures) {
      const [from, to] = (count === 1 ? [self, ...creatures] : creatures).map((slot) =>
        sim.population.bodyOf(slot === self ? self : sim.present(slot)),
      );
      return sim.index.distanceTo(sim.store.x[from!]!, sim.store.y[from!]!, to!, from!);
    },
    inline: inlineGap,
  });
}

export const placeWords: Word[] = [
  word({
    name: 'distance',
    description: 'How far a place is from this creature: in a straight line, or in moves on a map of tiles.',
    args: ['to: place'],
    returns: 'number',
    range: notNegative,
    fillsRange: true,
    forCreatures: betweenCreatures(1),
    run: (sim, self, to) => sim.index.distance(sim.store.x[self]!, sim.store.y[self]!, to.x, to.y),
    inline: inlineDistance,
  }),
  word({
    name: 'distance',
    description: 'How far one place is from another.',
    args: ['from: place', 'to: place'],
    returns: 'number',
    range: notNegative,
    fillsRange: true,
    forCreatures: betweenCreatures(2),
    run: (sim, _self, from, to) => sim.index.distance(from.x, from.y, to.x, to.y),
    inline: inlineDistance,
  }),
  word({
    name: 'place',
    work: 15,
    description: 'Puts this creature at a place at once, and ends any move.',
    args: ['at: place'],
    returns: 'void',
    effect: 'action',
    run: (sim, self, at) => sim.space.place(self, at),
  }),
  word({
    name: 'stop',
    description: 'Ends any move that is under way.',
    args: [],
    returns: 'void',
    effect: 'action',
    run: (sim, self) => sim.space.stop(self),
  }),
  word({
    name: 'position',
    description: 'Where a creature or place is. The default is this creature.',
    args: ['of?: place'],
    returns: 'vector',
    run: (sim, self, of) => of ?? sim.vec(sim.store.x[self]!, sim.store.y[self]!),
    inline: (w, ...of) => (of.length > 0 ? of : placeOf(w, 'self')),
  }),
  word({
    name: 'vec',
    description: 'Makes a vector.',
    args: ['x: number', 'y: number'],
    returns: 'vector',
    run: (sim, _self, x, y) => sim.vec(x, y),
    inline: (_w, x, y) => [x, y],
  }),
  word({
    name: 'length',
    description: 'The length of a vector.',
    args: ['v: vector'],
    returns: 'number',
    range: notNegative,
    run: (_sim, _self, v) => Math.sqrt(v.x * v.x + v.y * v.y),
    inline: (_w, x, y) => [inlineLength(x, y)],
  }),
  word({
    name: 'normalize',
    description: 'The same direction with length 1. A zero vector stays zero.',
    args: ['v: vector'],
    returns: 'vector',
    run(sim, _self, v) {
      const length = Math.sqrt(v.x * v.x + v.y * v.y);
      return length > 0 ? sim.vec(v.x / length, v.y / length) : sim.vec(0, 0);
    },
    inline(w, x, y) {
      const length = w.hold(inlineLength(x, y), 'length');
      return [x, y].map((axis) => `${length} > 0 ? ${axis} / ${length} : 0`);
    },
  }),
];
