import type { ELK } from 'elkjs/lib/elk-api.js';
import { overlap, piecesOf, type Size } from './geometry.ts';
import { promisingOrders } from './orders.ts';
import type { Outline } from './outline.ts';
import { place, type Layout } from './place.ts';
import { sizeOutline, type Density } from './sizes.ts';
import type { Measure } from './wrap-text.ts';

const DENSITIES: Density[] = [
  { width: 210, lines: 3 },
  { width: 150, lines: 3 },
  { width: 118, lines: 4 },
  { width: 90, lines: 4 },
  { width: 150, lines: 2 },
  { width: 112, lines: 2 },
  { width: 84, lines: 2 },
  { width: 140, lines: 1 },
];

const scaleToFit = (size: Size, pane: Size): number => Math.min(pane.width / size.width, pane.height / size.height);

/** Text at its full size is worth most, then text that is not cut short. */
function merit(size: Size, pane: Size, shown: number, untidiness: number): number {
  const scale = scaleToFit(size, pane);
  return Math.log(Math.min(scale, 1)) + Math.min(scale, 1.15) * 0.15 + shown * 0.8 - untidiness * 0.012;
}

/** Counts what must never happen (text over text, or an arrow through text) and what is merely harder to follow. */
function flawsOf({ shapes, arrows }: Layout): { collisions: number; tangle: number } {
  const texts = [...shapes.map((shape) => shape.text), ...arrows.flatMap((arrow) => arrow.label ?? [])];
  const pieces = arrows.flatMap((arrow) => arrow.routes.flatMap(piecesOf));
  let [collisions, crossings, length] = [0, 0, 0];
  for (const [i, text] of texts.entries())
    collisions += [...texts.slice(0, i), ...pieces].filter((other) => overlap(text, other)).length;
  for (const [i, piece] of pieces.entries()) {
    crossings += pieces.slice(0, i).filter((other) => overlap(piece, other)).length;
    length += piece.width + piece.height;
  }
  return { collisions, tangle: (crossings * 0.2 + pieces.length * 0.02 + length * 0.0006) / (arrows.length + 4) };
}

/**
 * Lays a chart out in several directions, orders and densities, and keeps the one that reads best in the pane.
 * The same outline and pane always give the same picture.
 */
export async function chooseLayout(
  elk: ELK,
  outline: Outline,
  pane: Size,
  measure: Measure,
  signal?: AbortSignal,
): Promise<Layout> {
  const parts = outline.shapes.length + outline.arrows.length;
  const trials = Math.max(1, Math.min(12, Math.floor(300 / parts)));
  const densities = parts > 100 ? DENSITIES.slice(4, 5) : DENSITIES;
  const plans = densities
    .map((density) => sizeOutline(outline, density, measure))
    .filter((sized, i, all) => JSON.stringify(sized) !== JSON.stringify(all[i - 1]))
    .flatMap((sized) =>
      (['DOWN', 'RIGHT'] as const).flatMap((direction) =>
        promisingOrders(sized, direction, pane, 4).map((order, rank) => {
          const promise = merit(order, pane, sized.shown, order.untidiness) - rank * 0.02;
          return { sized, direction, order, promise };
        }),
      ),
    )
    .sort((a, b) => b.promise - a.promise);
  // Arrows that run sideways never pass through a frame's title, so the best such plan is the one to fall back on.
  const safe = plans.find((plan) => plan.direction === 'RIGHT')!;
  let best: { layout: Layout; score: number } | undefined;
  let failure: unknown;
  for (const { sized, direction, order } of new Set([...plans.slice(0, trials), safe])) {
    signal?.throwIfAborted();
    try {
      const layout = await place(elk, sized, direction, order.reversed);
      const { collisions, tangle } = flawsOf(layout);
      const score = merit(layout, pane, sized.shown, order.untidiness) - tangle - collisions * 100;
      if (!best || score > best.score) best = { layout, score };
    } catch (error) {
      failure = error;
    }
  }
  if (!best) throw failure;
  return best.layout;
}
