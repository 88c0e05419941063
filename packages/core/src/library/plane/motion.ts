import { cos, sin } from '../../base/exact-math.ts';
import type { Vec } from '../../language/model/types.ts';
import { finite } from '../../runtime/state/fault.ts';
import type { Simulation } from '../../runtime/state/simulation.ts';
import { planeOf } from './plane-space.ts';

const TURNING_TRIES = 12;

export function rotated(sim: Simulation, x: number, y: number, degrees: number): Vec {
  const radians = (degrees * Math.PI) / 180;
  const c = cos(radians);
  const s = sin(radians);
  return sim.vec(x * c - y * s, x * s + y * c);
}

export function face(sim: Simulation, slot: number, { x, y }: Vec): void {
  const length = finite(Math.sqrt(x * x + y * y));
  if (length === 0) return;
  const plane = planeOf(sim);
  plane.headingX.data[slot] = x / length;
  plane.headingY.data[slot] = y / length;
}

/** The step being taken. As arguments, its numbers would be boxed. */
const stride = { x: 0.5, y: 0.5 };

function strideOf(x: number, y: number): Vec {
  stride.x = x;
  stride.y = y;
  return stride;
}

/** Takes a step that is known to be free of obstacles, as far as the edges allow. */
function shift(sim: Simulation, slot: number, step: Vec): void {
  const { x: dx, y: dy } = step;
  const plane = planeOf(sim);
  const { ground, stepSeconds } = plane;
  face(sim, slot, step);
  const fromX = sim.store.x[slot]!;
  const fromY = sim.store.y[slot]!;
  const x = ground.fit(fromX + dx, plane.width);
  const y = ground.fit(fromY + dy, plane.height);
  plane.vx.data[slot] = (plane.wrap ? dx : x - fromX) / stepSeconds;
  plane.vy.data[slot] = (plane.wrap ? dy : y - fromY) / stepSeconds;
  sim.store.x[slot] = x;
  sim.store.y[slot] = y;
  sim.index.refile(slot);
}

/** Takes a step, sliding along an obstacle that is in the way. */
function slide(sim: Simulation, slot: number, step: Vec): void {
  let { x: dx, y: dy } = step;
  const { ground, width, height, wrap } = planeOf(sim);
  if (ground.obstacles.length === 0) return shift(sim, slot, step);
  const x = sim.store.x[slot]!;
  const y = sim.store.y[slot]!;
  for (let tries = 2; tries > 0; tries--) {
    if (!wrap) {
      dx = ground.fit(x + dx, width) - x;
      dy = ground.fit(y + dy, height) - y;
    }
    const circle = ground.blocker(x, y, dx, dy);
    if (!circle) return shift(sim, slot, strideOf(dx, dy));
    const outX = ground.short(x - circle.x, width);
    const outY = ground.short(y - circle.y, height);
    const scale = Math.sqrt((dx * dx + dy * dy) / (outX * outX + outY * outY)) * (outX * dy < outY * dx ? -1 : 1);
    dx = -outY * scale;
    dy = outX * scale;
  }
  shift(sim, slot, strideOf(0, 0));
}

export function move(sim: Simulation, slot: number, speed: number, smoothing = 0): void {
  const plane = planeOf(sim);
  const { dt } = sim.archetypeOf(slot);
  let dx = (plane.steerX.data[slot] = plane.forceX.data[slot]!);
  let dy = (plane.steerY.data[slot] = plane.forceY.data[slot]!);
  plane.forceX.data[slot] = plane.forceY.data[slot] = 0;
  if (plane.ways.size > 0) plane.ways.delete(slot);
  face(sim, slot, strideOf(dx, dy));
  const reach = Math.max(0, speed) * dt;
  dx = plane.headingX.data[slot]! * reach;
  dy = plane.headingY.data[slot]! * reach;
  if (smoothing > 0) {
    const kept = smoothing / (smoothing + dt);
    dx += (plane.vx.data[slot]! * plane.stepSeconds - dx) * kept;
    dy += (plane.vy.data[slot]! * plane.stepSeconds - dy) * kept;
  }
  slide(sim, slot, strideOf(dx, dy));
}

export function wander(sim: Simulation, slot: number, speed: number, turn: number): void {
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
    const degrees = (sim.random(slot) * 2 - 1) * most;
    const step = rotated(sim, plane.headingX.data[slot]! * reach, plane.headingY.data[slot]! * reach, degrees);
    if ((plane.wrap || ground.contains(x + step.x, y + step.y)) && !ground.blocker(x, y, step.x, step.y))
      return shift(sim, slot, step);
  }
}

/** The way is kept while the goal stays put. One with no points means that the goal cannot be reached. */
function wayTo(sim: Simulation, slot: number, at: Vec, goal: Vec): readonly number[] {
  const { ground, router, ways } = planeOf(sim);
  const way = ways.get(slot);
  if (way?.[0] === goal.x && way[1] === goal.y) return way;
  const end = ground.freeNear(goal);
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
  if (!ground.sees(at, next)) {
    way = wayTo(sim, slot, at, goal);
    next = way.length > 2 ? sim.vec(way.at(-2)!, way.at(-1)!) : at;
  }
  const distance = ground.distance(at, next);
  const reach = Math.max(0, speed) * sim.archetypeOf(slot).dt;
  const dx = index.dx(at.x, next.x);
  const dy = index.dy(at.y, next.y);
  const share = distance > reach ? reach / distance : 1;
  shift(sim, slot, strideOf(dx * share, dy * share));
  plane.steerX.data[slot] = dx / (distance || 1);
  plane.steerY.data[slot] = dy / (distance || 1);
  if (share === 1) index.move(slot, next.x, next.y);
  if (!way) ways.delete(slot);
  else if (share < 1 || way.length <= 4) ways.set(slot, way);
  else {
    // A corner costs no time: the rest of the step goes toward the next point.
    ways.set(slot, way.slice(0, -2));
    walkTo(sim, slot, goal, speed * (1 - distance / (reach || 1)));
    plane.vx.data[slot] = index.dx(at.x, store.x[slot]!) / plane.stepSeconds;
    plane.vy.data[slot] = index.dy(at.y, store.y[slot]!) / plane.stepSeconds;
  }
}
