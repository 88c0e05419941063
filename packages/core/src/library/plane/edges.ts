import { placeOf } from '../../engines/compiler/operations.ts';
import type { Atoms } from '../../engines/compiler/source-builder.ts';
import type { Writer } from '../../engines/compiler/writer.ts';
import type { Vec } from '../../language/model/types.ts';
import type { Simulation } from '../../runtime/state/simulation.ts';
import { word, type Word } from '../define/word.ts';
import { inlineOffset } from '../words/inline-geometry.ts';

const inward = (at: number, size: number, margin: number): number =>
  margin > 0 ? (Math.max(0, margin - at) - Math.max(0, margin - (size - at))) / margin : 0;

function fromEdges(sim: Simulation, self: number, margin: number): Vec {
  const { width, height, wrap } = sim.space;
  return wrap
    ? sim.vec(0, 0)
    : sim.vec(inward(sim.store.x[self]!, width, margin), inward(sim.store.y[self]!, height, margin));
}

function inlineFromEdges(w: Writer, margin: string): Atoms {
  const { width, height, wrap } = w.sim.space;
  if (wrap) return ['0', '0'];
  const place = placeOf(w, 'self');
  return [width, height].map((size, i) => {
    const push = `(Math.max(0, ${margin} - ${place[i]}) - Math.max(0, ${margin} - (${size} - ${place[i]}))) / ${margin}`;
    const isFar = `${margin} < ${place[i]} && ${margin} < ${size} - ${place[i]}`;
    return w.hold(`${margin} > 0 && !(${isFar}) ? ${push} : 0`, 'push');
  });
}

/** Forces from the edges of a plane, to hand to `steer`. */
export const edgeWords: Word[] = [
  word({
    name: 'fromEdges',
    description: 'A force away from the edges: 1 at an edge, fading to 0 at `margin`. With `wrap`, it is zero.',
    args: ['margin: number'],
    returns: 'vector',
    run: fromEdges,
    inline: inlineFromEdges,
  }),
  word({
    name: 'bounce',
    description: 'Bounces a direction off an edge that it leads into, if that is nearer than `margin`.',
    args: ['direction: vector', 'margin: number'],
    returns: 'vector',
    run(sim, self, { x, y }, margin) {
      const push = fromEdges(sim, self, margin);
      return sim.vec(push.x * x < 0 ? -x : x, push.y * y < 0 ? -y : y);
    },
    inline(w, x, y, margin) {
      const push = inlineFromEdges(w, margin);
      return [x, y].map((axis, i) => `${push[i]} * ${axis} < 0 ? -${axis} : ${axis}`);
    },
  }),
  word({
    name: 'towardDepth',
    description:
      "A force toward a depth, where 0 is the plane's top and 1 its bottom. It is 1 from `range` away, and fades to 0 at that depth.",
    args: ['depth: number', 'range: number'],
    returns: 'vector',
    run(sim, self, depth, range) {
      const gap = sim.index.dy(sim.store.y[self]!, depth * sim.space.height);
      return sim.vec(0, Math.abs(gap) < range ? gap / range : Math.sign(gap));
    },
    inline(w, depth, range) {
      const [, gap] = inlineOffset(w, '0', w.hold(`${depth} * ${w.sim.space.height}`, 'depth'));
      return ['0', `Math.abs(${gap}) < ${range} ? ${gap} / ${range} : Math.sign(${gap})`];
    },
  }),
];
