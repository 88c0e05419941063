import type { Size } from './geometry.ts';
import { ROOT } from './outline.ts';
import { SIZES, type Sized, type SizedShape } from './sizes.ts';

export type Direction = 'DOWN' | 'RIGHT';

/** Which way each arrow runs through the layers, and about how large the picture then is. */
export interface Order extends Size {
  /** Ids of the arrows that run against the direction. */
  reversed: Set<string>;
  /** How far it strays from reading first state first, along short arrows. */
  untidiness: number;
}

/** An arrow as seen by the innermost frame that holds both its ends: between two of its children. */
interface Link extends Size {
  id: string;
  from: string;
  to: string;
}

export const GAPS = { layer: 14, node: 14, edge: 9, frame: 10 };

function linksByFrame({ shapes, arrows }: Sized): Map<string, Link[]> {
  const parents = new Map(shapes.map((shape) => [shape.id, shape.parent]));
  const line = (id: string): string[] => (id === ROOT ? [id] : [...line(parents.get(id)!), id]);
  const links = new Map<string, Link[]>();
  for (const { id, from, to, width, height } of arrows) {
    const [a, b] = [line(from), line(to)];
    const fork = a.findIndex((step, i) => step !== b[i]);
    const frame = a[fork - 1]!;
    links.set(frame, [...(links.get(frame) ?? []), { id, from: a[fork]!, to: b[fork]!, width, height }]);
  }
  return links;
}

/** Puts the shapes in layers, in the given sequence, and adds up the layers with the labels between them. */
function estimate(sequence: SizedShape[], links: Link[], direction: Direction): Order {
  const [along, across] = direction === 'DOWN' ? (['height', 'width'] as const) : (['width', 'height'] as const);
  const layers = new Map<string, number>();
  const others = (id: string) => links.flatMap(({ from, to }) => (from === id ? [to] : to === id ? [from] : []));
  for (const { id } of sequence)
    layers.set(id, Math.max(0, ...others(id).map((other) => (layers.get(other) ?? -2) + 2)));
  for (const { id } of sequence.toReversed()) {
    const near = others(id).map((other) => layers.get(other)!);
    if (near.length > 0 && near.every((layer) => layer > layers.get(id)!)) layers.set(id, Math.min(...near) - 2);
  }
  const bands = Array.from({ length: Math.max(...layers.values()) + 1 }, () => ({ along: 0, across: 0 }));
  const add = (layer: number, size: Size) => {
    const band = bands[layer]!;
    band.along = Math.max(band.along, size[along]);
    band.across += size[across] + GAPS.node;
  };
  let untidiness = 0;
  for (const shape of sequence) {
    add(layers.get(shape.id)!, shape);
    if (shape.initial) untidiness += layers.get(shape.id)! * 0.9;
    if (shape.role === 'any') untidiness += layers.get(shape.id)! * 0.15;
  }
  const reversed = new Set<string>();
  for (const link of links) {
    const [from, to] = [layers.get(link.from)!, layers.get(link.to)!];
    const [low, high] = [Math.min(from, to), Math.max(from, to)];
    if (from > to) reversed.add(link.id);
    untidiness += (high - low - 2) / 2 + (from > to ? 0.25 : 0);
    add(low + 1 + 2 * Math.floor((high - low - 2) / 4), link);
    for (let layer = low + 1; layer < high && high - low > 2; layer++) bands[layer]!.across += GAPS.edge;
  }
  const size = { width: 0, height: 0 };
  size[along] = bands.reduce((sum, band) => sum + band.along, 0) + (bands.length - 1) * GAPS.layer * 1.6;
  size[across] = Math.max(...bands.map((band) => band.across));
  return { ...size, reversed, untidiness };
}

/**
 * A chart is mostly cycles, so which arrows run backward decides how many layers it needs and how wide they are. This
 * searches for the choices that best suit a pane, far more cheaply than laying each one out. The best comes first.
 */
export function promisingOrders(sized: Sized, direction: Direction, pane: Size, count: number): Order[] {
  const links = linksByFrame(sized);
  const cost = (order: Order) =>
    Math.max(0.9, order.width / pane.width, order.height / pane.height) + order.untidiness * 0.015;
  let seed = 1;
  const random = (below: number) => (seed = (seed * 48_271) % 2_147_483_647) % below;

  const search = (frame: string): Order[] => {
    const inner: Order[][] = [];
    let sequence = sized.shapes
      .filter((shape) => shape.parent === frame)
      .map((shape) => {
        if (!shape.frame) return shape;
        inner.push(search(shape.id));
        const { width, height } = inner.at(-1)![0]!;
        return { ...shape, width: width + 2 * GAPS.frame, height: height + SIZES.header + 2 * GAPS.frame };
      })
      .sort((a, b) => Number(b.initial) - Number(a.initial));
    const own = links.get(frame) ?? [];
    const found = new Map<string, Order>();
    const tries = Math.min(sequence.length * own.length * 2, 20_000 / (sequence.length * own.length + 1), 120);
    for (let i = 0, least = Infinity; i <= tries; i++) {
      const next = [...sequence];
      if (i > 0) next.splice(random(next.length), 0, ...next.splice(random(next.length), 1));
      const order = estimate(next, own, direction);
      found.set([...order.reversed].join(), order);
      if (cost(order) < least + 0.06) [sequence, least] = [next, cost(order)];
    }
    const best = [...found.values()].sort((a, b) => cost(a) - cost(b));
    const length = Math.min(count, Math.max(best.length, ...inner.map((orders) => orders.length)));
    return Array.from({ length }, (_, rank) => {
      const parts = [best[rank % best.length]!, ...inner.map((orders) => orders[rank % orders.length]!)];
      return {
        ...parts[0]!,
        reversed: new Set(parts.flatMap((part) => [...part.reversed])),
        untidiness: parts.reduce((sum, part) => sum + part.untidiness, 0),
      };
    });
  };
  return search(ROOT);
}
