import type { Atoms } from '../../engines/compiler/source-builder.ts';
import type { Writer } from '../../engines/compiler/writer.ts';
import { needing } from '../define/library.ts';
import { word, type Word } from '../define/word.ts';
import type { PlanePlan } from './check-plane.ts';
import { edgeWords } from './edges.ts';
import { wander } from './motion.ts';
import { planeOf } from './plane-space.ts';
import { walkAmongWalls, walkTo } from './walking.ts';

/** Only obstacles add to the price of a move. */
export function inlineMove(w: Writer, mover: Record<string, unknown>, numbers: Record<string, string>): Atoms {
  const args = ['sim', 'self', w.record(numbers)];
  const { written, layout } = w.sim.plan.space as PlanePlan;
  const hasObstacles = written.obstacles !== undefined || layout !== undefined;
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
];

const movingWords: Word[] = [
  word({
    name: 'walkTo',
    description: 'Moves one step on a short way around obstacles to a place. With no way, it stands still.',
    args: ['place: place', 'speed: number'],
    returns: 'void',
    effect: 'action',
    moves: true,
    work: 20,
    run: (sim, self, place, speed) => (planeOf(sim).level ? walkAmongWalls : walkTo)(sim, self, place, speed),
  }),
  word({
    name: 'wander',
    description:
      'Moves one step, turning at random by up to about `turn` degrees per unit of time, and away from edges and obstacles.',
    args: ['speed: number', 'turn: number'],
    returns: 'void',
    effect: 'action',
    moves: true,
    work: 50,
    run: (sim, self, speed, turn) => wander(sim, self, { speed, turn }),
    inline: (w, speed, turn) => inlineMove(w, { wander }, { speed, turn }),
  }),
];

export const planeWords = needing('plane', [...geometryWords, ...edgeWords, ...movingWords]);
