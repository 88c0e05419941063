export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Point, Size {}

/** Boxes that only touch do not overlap. */
const SLACK = 0.5;

export const overlap = (a: Rect, b: Rect): boolean =>
  a.x + SLACK < b.x + b.width &&
  b.x + SLACK < a.x + a.width &&
  a.y + SLACK < b.y + b.height &&
  b.y + SLACK < a.y + a.height;

/** The straight pieces of a route, each as a box with no thickness. */
export const piecesOf = (route: readonly Point[]): Rect[] =>
  route.slice(1).map((to, i) => {
    const from = route[i]!;
    const [x, y] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
    return { x, y, width: Math.abs(from.x - to.x), height: Math.abs(from.y - to.y) };
  });

const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));

/** Cuts a route in two where it passes through its label. */
export function cutAround(route: Point[], label: Rect): Point[][] {
  const crossing = piecesOf(route).map((piece) => overlap(piece, label));
  const [first, last] = [crossing.indexOf(true), crossing.lastIndexOf(true)];
  if (first < 0) return [route];
  const rim = ({ x, y }: Point): Point => ({
    x: clamp(x, label.x, label.x + label.width),
    y: clamp(y, label.y, label.y + label.height),
  });
  return [
    [...route.slice(0, first + 1), rim(route[first]!)],
    [rim(route[last + 1]!), ...route.slice(last + 1)],
  ];
}

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

function toward(from: Point, to: Point, length: number): Point {
  const share = length / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

const pair = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** An SVG path along a route, with rounded corners. */
export function roundedPath(route: readonly Point[]): string {
  const steps = route.map((point, i) => {
    const [before, after] = [route[i - 1], route[i + 1]];
    if (!before || !after) return `${before ? 'L' : 'M'}${pair(point)}`;
    const radius = Math.min(7, distance(before, point) / 2, distance(point, after) / 2);
    return `L${pair(toward(point, before, radius))}Q${pair(point)} ${pair(toward(point, after, radius))}`;
  });
  return steps.join('');
}

/** An SVG path for the head at the end of a route. */
export function arrowHead(route: readonly Point[]): string {
  const tip = route.at(-1)!;
  const base = toward(tip, route.findLast((point) => distance(point, tip) > 0.5) ?? tip, 7);
  const side = { x: (tip.y - base.y) * 0.5, y: (base.x - tip.x) * 0.5 };
  return `M${pair(tip)}L${pair({ x: base.x + side.x, y: base.y + side.y })}L${pair({ x: base.x - side.x, y: base.y - side.y })}Z`;
}
