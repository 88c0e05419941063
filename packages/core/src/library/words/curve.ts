import { spendIfLarge } from '../../engines/compiler/light.ts';
import type { Vec } from '../../language/model/types.ts';
import { Fault, finite } from '../../runtime/state/fault.ts';
import { word } from '../define/word.ts';

/** The points may come in any order. Of several at one x, the curve arrives at the first and leaves from the last. */
function curveAt(x: number, points: readonly Vec[]): number {
  let left: Vec | undefined;
  let right: Vec | undefined;
  finite(x);
  for (let i = 0; i < points.length; i++) {
    const point = points[i]!;
    if (point.x <= x) {
      if (left === undefined || point.x >= left.x) left = point;
    } else if (right === undefined || point.x < right.x) right = point;
  }
  if (left && right) return finite(left.y + ((right.y - left.y) * (x - left.x)) / (right.x - left.x));
  const end = left ?? right;
  if (!end) throw new Fault('bad-index', 'A curve needs at least one point, and this list is empty.');
  return end.y;
}

export const curveWord = word({
  name: 'curve',
  description: 'Reads a graph at x. It runs straight from point to point, and is flat beyond both ends.',
  args: ['x: number', 'points: list of vectors'],
  returns: 'number',
  work: 8,
  run(sim, _self, x, points) {
    sim.budget.spendIfLarge(points.length);
    return curveAt(x, points);
  },
  inline(w, x, points) {
    spendIfLarge(w, `${points}.length`);
    return [w.plainCall({ curveAt }, x, points)];
  },
});
