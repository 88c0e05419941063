// The rules of examples/wolf-sheep, without Ethogram.
import type { Model, Patch, Turtle } from 'agentscript';
import { seeded } from '../work.ts';

const SIZE = 100;
const REGROW_TIME = 10;
const SHEEP = { count: 1000, meal: 5, breedChance: 0.4 };
const WOLVES = { count: 500, meal: 13, breedChance: 0.2 };
const DX = [0, 1, 0, -1, 1, 1, -1, -1];
const DY = [-1, 0, 1, 0, -1, 1, 1, -1];

export interface Pasture {
  step(): void;
  /** Sheep, then wolves. */
  counts(): number[];
}

const firstRipeAt = (random: () => number): number => (random() < 0.5 ? 0 : 1 + ((random() * REGROW_TIME) | 0));

/** Typed arrays with a list of free places, and a linked list of the sheep on each tile. */
export function pastureByHand(seed: number): Pasture {
  const random = seeded(seed);
  const below = (count: number) => (random() * count) | 0;
  const most = 1 << 16;
  const ripeAt = Int32Array.from({ length: SIZE * SIZE }, () => firstRipeAt(random));
  const heads = new Int32Array(SIZE * SIZE);
  const [xs, ys, nexts, previous, free] = Array.from({ length: 5 }, () => new Int32Array(most)) as [
    Int32Array,
    Int32Array,
    Int32Array,
    Int32Array,
    Int32Array,
  ];
  const energies = new Float64Array(most);
  const herdOf = ({ count, meal, breedChance }: typeof SHEEP) => ({
    count,
    meal,
    breedChance,
    animals: new Int32Array(most),
    size: 0,
  });
  const sheep = herdOf(SHEEP);
  const wolves = herdOf(WOLVES);
  let used = 0;
  let freed = 0;
  let tick = 0;

  function link(animal: number): void {
    const tile = ys[animal]! * SIZE + xs[animal]!;
    previous[animal] = 0;
    previous[(nexts[animal] = heads[tile]!)] = animal;
    heads[tile] = animal;
  }
  function unlink(animal: number): void {
    if (previous[animal] === 0) heads[ys[animal]! * SIZE + xs[animal]!] = nexts[animal]!;
    else nexts[previous[animal]!] = nexts[animal]!;
    previous[nexts[animal]!] = previous[animal]!;
  }
  function add(herd: typeof sheep, x: number, y: number, energy: number): void {
    const animal = freed > 0 ? free[--freed]! : ++used;
    xs[animal] = x;
    ys[animal] = y;
    energies[animal] = energy;
    herd.animals[herd.size++] = animal;
    if (herd === sheep) link(animal);
  }
  function act(herd: typeof sheep): void {
    const { animals, meal, breedChance } = herd;
    for (let i = herd.size - 1; i >= 0; i--) {
      const pick = below(i + 1);
      const animal = animals[pick]!;
      animals[pick] = animals[i]!;
      animals[i] = animal;
      let x, y;
      do {
        const direction = below(8);
        x = xs[animal]! + DX[direction]!;
        y = ys[animal]! + DY[direction]!;
      } while (x < 0 || y < 0 || x >= SIZE || y >= SIZE);
      if (herd === sheep) unlink(animal);
      xs[animal] = x;
      ys[animal] = y;
      const tile = y * SIZE + x;
      let energy = energies[animal]! - 1;
      if (herd === sheep) {
        if (ripeAt[tile]! <= tick) {
          energy += meal;
          ripeAt[tile] = tick + REGROW_TIME;
        }
        if (energy > 0) link(animal);
      } else if (heads[tile] !== 0) {
        let here = 0;
        for (let other = heads[tile]!; other !== 0; other = nexts[other]!) here++;
        let prey = heads[tile]!;
        for (let skip = below(here); skip > 0; skip--) prey = nexts[prey]!;
        unlink(prey);
        energies[prey] = 0;
        energy += meal;
      }
      if (energy > 0 && random() < breedChance) add(herd, x, y, (energy /= 2));
      energies[animal] = energy;
    }
  }
  function bury(herd: typeof sheep): void {
    let kept = 0;
    for (let i = 0; i < herd.size; i++) {
      const animal = herd.animals[i]!;
      if (energies[animal]! > 0) herd.animals[kept++] = animal;
      else free[freed++] = animal;
    }
    herd.size = kept;
  }

  for (const herd of [sheep, wolves])
    for (let i = 0; i < herd.count; i++) add(herd, below(SIZE), below(SIZE), 1 + below(2 * herd.meal));
  return {
    step() {
      tick++;
      act(sheep);
      act(wolves);
      bury(sheep);
      bury(wolves);
    },
    counts: () => [sheep.size, wolves.size],
  };
}

/** The package makes a canvas as it loads, for views that are not used here. */
export async function loadAgentScript(): Promise<typeof Model> {
  Object.assign(globalThis, {
    OffscreenCanvas: class {
      getContext = () => ({ canvas: this });
    },
  });
  return (await import('agentscript')).Model;
}

/** Turtles of one set, since breeds make each birth and death cost twice; and grass that needs no pass of its own. */
export function agentScriptPasture(Base: typeof Model, seed: number): Pasture {
  const random = seeded(seed);
  const below = (count: number) => (random() * count) | 0;
  const { patches, turtles } = new Base({ minX: 0, maxX: SIZE - 1, minY: 0, maxY: SIZE - 1 });
  let tick = 0;
  for (const patch of patches) patch.ripeAt = firstRipeAt(random);
  // Both lists are made on first use, which is part of setting up.
  patches.forEach((patch) => [patch.neighbors, patch.turtlesHere]);
  const add = (isWolf: boolean, { x, y }: Patch, energy: number) =>
    turtles.createOne((turtle) => {
      turtle.isWolf = isWolf;
      turtle.energy = energy;
      turtle.setxy(x, y);
    });
  for (const rules of [SHEEP, WOLVES])
    for (let i = 0; i < rules.count; i++)
      add(rules === WOLVES, patches[below(patches.length)]!, 1 + below(2 * rules.meal));

  function among(all: readonly Turtle[], isWolf: boolean): Turtle[] {
    const some = [];
    for (let i = 0; i < all.length; i++) if (all[i]!.isWolf === isWolf) some.push(all[i]!);
    return some;
  }
  /** Its own `die` splices the whole set each time, which would be nearly all of its cost. The dead leave once a step. */
  function kill(turtle: Turtle): void {
    const here = turtle.patch.turtlesHere;
    here[here.indexOf(turtle)] = here[here.length - 1]!;
    here.length--;
    turtle.id = -1;
  }
  function act(isWolf: boolean, { meal, breedChance }: typeof SHEEP): void {
    const animals = among(turtles, isWolf);
    for (let i = animals.length - 1; i >= 0; i--) {
      const pick = below(i + 1);
      const animal = animals[pick]!;
      animals[pick] = animals[i]!;
      const { neighbors } = animal.patch;
      const patch = neighbors[below(neighbors.length)]!;
      animal.setxy(patch.x, patch.y);
      animal.energy -= 1;
      if (isWolf) {
        const here = among(patch.turtlesHere, false);
        if (here.length > 0) {
          kill(here[below(here.length)]!);
          animal.energy += meal;
        }
      } else if (patch.ripeAt <= tick) {
        animal.energy += meal;
        patch.ripeAt = tick + REGROW_TIME;
      }
      if (animal.energy <= 0) kill(animal);
      else if (random() < breedChance) add(isWolf, patch, (animal.energy /= 2));
    }
  }
  return {
    step() {
      tick++;
      act(false, SHEEP);
      act(true, WOLVES);
      let kept = 0;
      for (let i = 0; i < turtles.length; i++) if (turtles[i]!.id !== -1) turtles[kept++] = turtles[i]!;
      turtles.length = kept;
    },
    counts: () => [among(turtles, false).length, among(turtles, true).length],
  };
}
