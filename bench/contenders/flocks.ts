// The rule of examples/flocking, without Ethogram.
import { CellSpacePartitioning, EntityManager, SteeringBehavior, Vehicle, type Vector3 } from 'yuka';
import { seeded } from '../work.ts';

export const SIGHT = 15;
const SPACING = 1;
const COHERE = 0.03;
const MATCH = 0.05;
const SEPARATE = 0.015;

export interface Flock {
  step(): void;
  places(): (readonly number[])[];
}

/** Typed arrays, and a grid of linked lists whose cells are as wide as a bird sees. */
export function flockByHand(count: number, size: number, seed: number): Flock {
  const random = seeded(seed);
  const xs = Float64Array.from({ length: count }, () => random() * size);
  const ys = xs.map(() => random() * size);
  const angles = xs.map(() => random() * 2 * Math.PI);
  const headingXs = angles.map(Math.cos);
  const headingYs = angles.map(Math.sin);
  const order = Int32Array.from(xs.keys());
  const across = Math.floor(size / SIGHT);
  const scale = across / size;
  const half = size / 2;
  const heads = new Int32Array(across * across).fill(-1);
  const nexts = new Int32Array(count);
  const cellOf = (bird: number) => ((ys[bird]! * scale) | 0) * across + ((xs[bird]! * scale) | 0);
  const link = (bird: number, cell: number) => {
    nexts[bird] = heads[cell]!;
    heads[cell] = bird;
  };
  for (const bird of order) link(bird, cellOf(bird));

  function fly(bird: number): void {
    const x = xs[bird]!;
    const y = ys[bird]!;
    const column = (x * scale) | 0;
    const row = (y * scale) | 0;
    let sumX = 0;
    let sumY = 0;
    let seen = 0;
    for (let r = row - 1; r <= row + 1; r++) {
      const first = (r < 0 ? r + across : r < across ? r : 0) * across;
      for (let c = column - 1; c <= column + 1; c++) {
        for (let other = heads[first + (c < 0 ? c + across : c < across ? c : 0)]!; other >= 0; other = nexts[other]!) {
          let dx = xs[other]! - x;
          let dy = ys[other]! - y;
          if (dx > half) dx -= size;
          else if (dx < -half) dx += size;
          if (dy > half) dy -= size;
          else if (dy < -half) dy += size;
          const square = dx * dx + dy * dy;
          if (square > SIGHT * SIGHT || other === bird) continue;
          const pull = square < SPACING * SPACING ? COHERE - SEPARATE : COHERE;
          sumX += dx * pull + headingXs[other]! * MATCH;
          sumY += dy * pull + headingYs[other]! * MATCH;
          seen++;
        }
      }
    }
    const towardX = headingXs[bird]! + sumX / (seen || 1);
    const towardY = headingYs[bird]! + sumY / (seen || 1);
    const length = Math.sqrt(towardX * towardX + towardY * towardY);
    const toX = x + (headingXs[bird] = towardX / length);
    const toY = y + (headingYs[bird] = towardY / length);
    xs[bird] = toX < 0 ? toX + size : toX < size ? toX : toX - size;
    ys[bird] = toY < 0 ? toY + size : toY < size ? toY : toY - size;
    const from = row * across + column;
    const to = cellOf(bird);
    if (from === to) return;
    if (heads[from] === bird) heads[from] = nexts[bird]!;
    else {
      let before = heads[from]!;
      while (nexts[before] !== bird) before = nexts[before]!;
      nexts[before] = nexts[bird]!;
    }
    link(bird, to);
  }

  return {
    step() {
      for (let i = count - 1; i >= 0; i--) {
        const pick = (random() * (i + 1)) | 0;
        const bird = order[pick]!;
        order[pick] = order[i]!;
        order[i] = bird;
        fly(bird);
      }
    },
    places: () => Array.from(xs, (x, bird) => [x, ys[bird]!]),
  };
}

/** One pass over the neighbors, which costs Yuka less than its three flocking behaviors, and keeps the rule the same. */
class Flocking extends SteeringBehavior {
  override calculate({ position, velocity, neighbors }: Vehicle, force: Vector3): Vector3 {
    let x = 0;
    let z = 0;
    for (const other of neighbors) {
      const dx = other.position.x - position.x;
      const dz = other.position.z - position.z;
      const pull = dx * dx + dz * dz < SPACING * SPACING ? COHERE - SEPARATE : COHERE;
      x += dx * pull + other.velocity.x * MATCH;
      z += dz * pull + other.velocity.z * MATCH;
    }
    x = velocity.x + x / (neighbors.length || 1);
    z = velocity.z + z / (neighbors.length || 1);
    const length = Math.sqrt(x * x + z * z);
    return force.set(x / length - velocity.x, 0, z / length - velocity.z);
  }
}

/** Yuka does not shuffle, and does not see across the wrapped edges; both spare it work. */
export function yukaFlock(count: number, size: number, seed: number, cells: number): Flock {
  const random = seeded(seed);
  const manager = new EntityManager();
  // Yuka files an entity in cell 0 again on every update, so the grid has a spare first column that nobody enters.
  const spare = size / cells;
  manager.spatialIndex = new CellSpacePartitioning(size + spare, 1, size, cells + 1, 1, cells);
  const left = (spare - size) / 2;
  const top = -size / 2;
  const wrapped = (at: number, low: number) => (at < low ? at + size : at < low + size ? at : at - size);
  const flocking = new Flocking();
  const birds = Array.from({ length: count }, () => {
    const bird = Object.assign(new Vehicle(), {
      neighborhoodRadius: SIGHT,
      updateNeighborhood: true,
      updateOrientation: false,
    });
    const angle = random() * 2 * Math.PI;
    bird.position.set(left + random() * size, 0, top + random() * size);
    bird.velocity.set(Math.cos(angle), 0, Math.sin(angle));
    bird.steering.add(flocking);
    manager.add(bird);
    return bird;
  });
  return {
    step() {
      manager.update(1);
      for (const { position } of birds) position.set(wrapped(position.x, left), 0, wrapped(position.z, top));
    },
    places: () => birds.map(({ position }) => [position.x, position.z]),
  };
}
