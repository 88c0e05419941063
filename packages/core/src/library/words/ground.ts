import { GROUND } from '../../language/model/vocabulary.ts';
import { positionOf } from '../../runtime/operations/operations.ts';
import { sees } from '../../runtime/operations/sight.ts';
import { needing } from '../define/library.ts';
import { notNegative, word } from '../define/word.ts';

/** What lies between two places, on a plane or on tiles. */
export const groundWords = needing(GROUND, [
  word({
    name: 'canSee',
    description: 'Whether nothing opaque lies between this creature and a place, at any distance or angle.',
    args: ['place: place'],
    returns: 'boolean',
    run: (sim, self, place) => sees(sim, positionOf(sim, self), place),
  }),
  word({
    name: 'canSee',
    description: 'Whether nothing opaque lies between two places.',
    args: ['from: place', 'to: place'],
    returns: 'boolean',
    run: (sim, _self, from, to) => sees(sim, from, to),
  }),
  word({
    name: 'canReach',
    description: 'Whether this creature has any way to a place.',
    args: ['place: place'],
    returns: 'boolean',
    run: (sim, self, place) => sim.space.canReach!(self, place),
  }),
  word({
    name: 'pathLength',
    description:
      'The length of the way that `walkTo` or `travel` would take. With no way it faults, unless you add a fallback such as `?? 99`.',
    args: ['place: place'],
    returns: 'number',
    range: notNegative,
    lacks: {
      code: 'no-way',
      message: 'There is no way to that place. Ask canReach() first, or add a fallback with "??".',
    },
    run: (sim, self, place) => sim.space.pathLength!(self, place),
  }),
]);
