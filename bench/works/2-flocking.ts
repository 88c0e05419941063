import { createWorld } from '@ethogram/core';
import { flockByHand, SIGHT, yukaFlock, type Flock } from '../contenders/flocks.ts';
import { contentOf, packOf, shipped } from '../packs.ts';
import { cpuTime, type Contender, type Work } from '../work.ts';

/** Over some of the birds. It rises as they gather, and sets the cost of a step. */
function meanNeighbors(flock: Flock): number {
  const places = flock.places();
  const some = places.slice(0, 2000);
  let seen = 0;
  for (const [x, y] of some)
    for (const other of places) if ((other[0]! - x!) ** 2 + (other[1]! - y!) ** 2 <= SIGHT ** 2) seen++;
  return seen / some.length - 1;
}

function flocking(name: string, count: number, steps: number, checks: number, samples: number): Work {
  const size = 150 * Math.sqrt(count / 400);
  const fly = (flock: Flock, times = steps) =>
    cpuTime(() => {
      for (let i = 0; i < times; i++) flock.step();
    });
  function contender(make: (seed: number) => Flock): Contender {
    let seed = 0;
    let neighbors = 0;
    while (seed < checks) {
      const flock = make(++seed);
      fly(flock);
      neighbors += meanNeighbors(flock) / checks;
    }
    return { result: [neighbors], sample: () => fly(make(++seed)) };
  }
  return {
    name,
    unit: 'ms',
    warmUps: 0,
    samples,
    tolerance: 0.15,
    contenders: {
      async Ethogram() {
        const sky = {
          id: 'sky',
          extends: 'flocking',
          space: { size: [size, size] },
          spawn: [{ species: 'bird', count }],
        };
        const content = contentOf([
          await shipped('examples/flocking'),
          packOf({ 'worlds/sky.json': sky }, { flocking: '*' }),
        ]);
        return contender((seed) => {
          const world = createWorld(content, 'sky', { seed });
          return { step: () => world.step(), places: () => world.creatures().map(({ at }) => at!) };
        });
      },
      'hand-written': () => contender((seed) => flockByHand(count, size, seed)),
      Yuka() {
        // Its queries test every cell, so the best count lies between few and many.
        const tries = [1.1, 1.5, 2, 2.7].map((share) => Math.round(share * count ** 0.25));
        const timeEach = () => tries.map((cells) => fly(yukaFlock(count, size, 0, cells), Math.ceil(20_000 / count)));
        const first = timeEach();
        const times = timeEach().map((time, i) => Math.min(time, first[i]!));
        const best = tries[times.indexOf(Math.min(...times))]!;
        return contender((seed) => yukaFlock(count, size, seed, best));
      },
    },
    rows: [
      { of: 'Ethogram', against: 'hand-written', atMost: 1.2 },
      { of: 'Ethogram', against: 'Yuka', fasterBy: 3 },
    ],
  };
}

export const works: Work[] = [
  flocking('Flocking, 400 birds, 100 steps', 400, 100, 10, 11),
  flocking('Flocking, 10,000 birds, 20 steps', 10_000, 20, 1, 3),
];
