import { angle, measureAngle } from '../../base/exact-math.ts';
import { numbers } from '../../base/numbers.ts';
import type { Vec } from '../../language/model/types.ts';
import { finite } from '../../runtime/state/fault.ts';
import type { Simulation } from '../../runtime/state/simulation.ts';
import { planeOf } from './plane-space.ts';

// Numbers go from one function to the next inside objects that are used again, as V8 would put arguments on the heap.

const TURNING_TRIES = 12;

/** The step being taken. */
const stride = numbers('x', 'y');
const turning = numbers('x', 'y', 'degrees');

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
  const plane = planeOf(sim);
  plane.headingX.data[slot] = x / length;
  plane.headingY.data[slot] = y / length;
}

/** Takes a step that is known to be free of obstacles, as far as the edges allow. */
function shift(sim: Simulation, slot: number, step: Vec): void {
  const { x: dx, y: dy } = step;
  const plane = planeOf(sim);
  const { width, height, wrap, stepSeconds } = plane;
  const { x: xs, y: ys } = sim.store;
  face(sim, slot, step);
  const fromX = xs[slot]!;
  const fromY = ys[slot]!;
  const x = (xs[slot] = fromX + dx);
  const y = (ys[slot] = fromY + dy);
  if (!(x >= 0 && x < width && y >= 0 && y < height)) keepInside(sim, slot);
  plane.vx.data[slot] = (wrap ? dx : xs[slot] - fromX) / stepSeconds;
  plane.vy.data[slot] = (wrap ? dy : ys[slot] - fromY) / stepSeconds;
  sim.index.refile(slot);
}

function keepInside(sim: Simulation, slot: number): void {
  const { ground, width, height } = planeOf(sim);
  const { x, y } = sim.store;
  x[slot] = ground.fit(x[slot]!, width);
  y[slot] = ground.fit(y[slot]!, height);
}

/** Changes a step so that it slides along an obstacle that is in the way. */
function slide(sim: Simulation, slot: number, step: Vec): void {
  const { ground, width, height, wrap } = planeOf(sim);
  const x = sim.store.x[slot]!;
  const y = sim.store.y[slot]!;
  for (let tries = 2; tries > 0; tries--) {
    if (!wrap) {
      step.x = ground.fit(x + step.x, width) - x;
      step.y = ground.fit(y + step.y, height) - y;
    }
    const { x: dx, y: dy } = step;
    sim.budget.spend(ground.price);
    const circle = ground.blocker(x, y, dx, dy);
    if (!circle) return;
    const outX = ground.short(x - circle.x, width);
    const outY = ground.short(y - circle.y, height);
    const scale = Math.sqrt((dx * dx + dy * dy) / (outX * outX + outY * outY)) * (outX * dy < outY * dx ? -1 : 1);
    step.x = -outY * scale;
    step.y = outX * scale;
  }
  step.x = step.y = 0;
}

export function move(sim: Simulation, slot: number, { speed, smoothing }: { speed: number; smoothing: number }): void {
  const plane = planeOf(sim);
  const { dt } = sim.archetypeOf(slot);
  stride.x = plane.steerX.data[slot] = plane.forceX.data[slot]!;
  stride.y = plane.steerY.data[slot] = plane.forceY.data[slot]!;
  plane.forceX.data[slot] = plane.forceY.data[slot] = 0;
  plane.ways.delete(slot);
  face(sim, slot, stride);
  const reach = Math.max(0, speed) * dt;
  let dx = plane.headingX.data[slot]! * reach;
  let dy = plane.headingY.data[slot]! * reach;
  if (smoothing > 0) {
    const kept = smoothing / (smoothing + dt);
    dx += (plane.vx.data[slot]! * plane.stepSeconds - dx) * kept;
    dy += (plane.vy.data[slot]! * plane.stepSeconds - dy) * kept;
  }
  stride.x = dx;
  stride.y = dy;
  if (plane.ground.obstacles.length > 0) slide(sim, slot, stride);
  shift(sim, slot, stride);
}

export function wander(sim: Simulation, slot: number, { speed, turn }: { speed: number; turn: number }): void {
  const plane = planeOf(sim);
  const { ground } = plane;
  const { dt } = sim.archetypeOf(slot);
  const x = sim.store.x[slot]!;
  const y = sim.store.y[slot]!;
  const reach = Math.max(0, speed) * dt;
  plane.stop(slot);
  // Random turns add up with the square root of their number, so this strays alike at any length of step.
  let most = turn * Math.sqrt(dt);
  for (let tries = TURNING_TRIES; tries > 0 && reach > 0; tries--, most = 180) {
    turning.degrees = (sim.random(slot) * 2 - 1) * most;
    turning.x = plane.headingX.data[slot]! * reach;
    turning.y = plane.headingY.data[slot]! * reach;
    const { x: dx, y: dy } = rotate(turning);
    if (ground.obstacles.length > 0) sim.budget.spend(ground.price);
    const isInside = x + dx >= 0 && x + dx <= plane.width && y + dy >= 0 && y + dy <= plane.height;
    if (!plane.wrap && !isInside) continue;
    if (ground.obstacles.length > 0 && ground.blocker(x, y, dx, dy)) continue;
    stride.x = dx;
    stride.y = dy;
    return shift(sim, slot, stride);
  }
}

/** The way is kept while the goal stays put. One with no points means that the goal cannot be reached. */
function wayTo(sim: Simulation, slot: number, at: Vec, goal: Vec): readonly number[] {
  const { ground, router, ways } = planeOf(sim);
  const way = ways.get(slot);
  if (way?.[0] === goal.x && way[1] === goal.y) return way;
  const end = ground.freeNear(goal, sim.budget);
  const corners = end && router.route(at, end, sim.budget);
  return corners ? [goal.x, goal.y, end.x, end.y, ...corners] : [goal.x, goal.y];
}

export function walkTo(sim: Simulation, slot: number, goal: Vec, speed: number): void {
  const plane = planeOf(sim);
  const { ground, ways } = plane;
  const { index, store } = sim;
  finite(goal.x + goal.y);
  const at = sim.vec(store.x[slot]!, store.y[slot]!);
  let next = sim.vec(ground.fit(goal.x, plane.width), ground.fit(goal.y, plane.height));
  let way: readonly number[] | undefined;
  sim.budget.spend(20 + ground.price);
  if (!ground.sees(at, next)) {
    way = wayTo(sim, slot, at, goal);
    next = way.length > 2 ? sim.vec(way.at(-2)!, way.at(-1)!) : at;
  }
  const distance = ground.distance(at, next);
  const reach = Math.max(0, speed) * sim.archetypeOf(slot).dt;
  const dx = index.dx(at.x, next.x);
  const dy = index.dy(at.y, next.y);
  const share = distance > reach ? reach / distance : 1;
  stride.x = dx * share;
  stride.y = dy * share;
  shift(sim, slot, stride);
  plane.steerX.data[slot] = dx / (distance || 1);
  plane.steerY.data[slot] = dy / (distance || 1);
  if (share === 1) index.move(slot, next.x, next.y);
  if (!way) ways.delete(slot);
  else if (share < 1 || way.length <= 4) ways.set(slot, way);
  else {
    // A corner costs no time: the rest of the step goes toward the next point.
    sim.budget.spend(way.length);
    ways.set(slot, way.slice(0, -2));
    walkTo(sim, slot, goal, speed * (1 - distance / (reach || 1)));
    plane.vx.data[slot] = index.dx(at.x, store.x[slot]!) / plane.stepSeconds;
    plane.vy.data[slot] = index.dy(at.y, store.y[slot]!) / plane.stepSeconds;
  }
}
