import { getHeapStatistics } from 'node:v8';
import { createWorld, type World } from '@ethogram/core';
import { emptyField, grazerWorld } from '../contenders/grazers.ts';
import { grownWorld } from '../contenders/wildlife.ts';
import { contentOf, shipped } from '../packs.ts';
import { perCreature, type Contender, type Work } from '../work.ts';

const grazing = { nested: true, pace: 1, count: 10_000 };

function bytesInUse(): number {
  gc!();
  gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** An earlier world that was freed during a sample would count against the new one. */
const kept: World[] = [];

function bytesPerCreature(): number {
  const world = emptyField(grazing);
  kept.push(world);
  const before = bytesInUse();
  grazerWorld(grazing, world).step(100);
  return (bytesInUse() - before) / world.creatures().length;
}

/** The young generation is made so large that nothing is collected while the heap is watched. */
const garbage = (make: () => World | Promise<World>, steps: number) => async (): Promise<Contender> => {
  const world = await make();
  world.step(5 * steps);
  return {
    sample() {
      const count = world.creatures().length;
      gc!({ type: 'minor' });
      const before = getHeapStatistics().used_heap_size;
      world.step(steps);
      return Math.round(((getHeapStatistics().used_heap_size - before) / steps / count) * 100) / 100;
    },
  };
};

const example = (id: string) => async () => createWorld(contentOf([await shipped(`examples/${id}`)]), id);

const allocating = {
  decisions: garbage(() => grazerWorld(grazing), 200),
  flocking: garbage(example('flocking'), 200),
  'wolf-sheep': garbage(example('wolf-sheep'), 20),
  ocean: garbage(async () => (await grownWorld('ocean', 1000))(), 50),
  tundra: garbage(async () => (await grownWorld('tundra', 1000))(), 100),
};

const tracing = (prepare: (world: World) => unknown) => (): Contender => {
  const world = grazerWorld(grazing);
  prepare(world);
  world.step(500);
  return {
    sample: perCreature(
      () => world.step(),
      () => grazing.count,
    ),
  };
};

export const works: Work[] = [
  {
    name: 'Memory, decisions only',
    unit: 'bytes per creature',
    // With one thread, the code that V8 holds is the same from run to run.
    nodeFlags: ['--expose-gc', '--single-threaded'],
    warmUps: 5,
    contenders: { Ethogram: () => ({ sample: bytesPerCreature }) },
    rows: [{ of: 'Ethogram', atMost: 120 }],
  },
  {
    name: 'Allocation',
    unit: 'bytes per creature and step',
    nodeFlags: ['--expose-gc', '--min-semi-space-size=128', '--max-semi-space-size=128'],
    samples: 31,
    contenders: allocating,
    rows: Object.keys(allocating).map((of) => ({ of, atMost: 1 })),
  },
  {
    name: 'Tracing, nested decisions',
    unit: 'ns per creature and step',
    contenders: {
      'never heard': tracing(() => {}),
      'listener gone': tracing((world) => {
        const stop = world.on('*', () => {});
        world.step(200);
        stop();
      }),
      'all heard': tracing((world) => world.on('*', () => {})),
    },
    rows: [
      { of: 'listener gone', against: 'never heard', atMost: 1.1 },
      { of: 'all heard', against: 'never heard' },
    ],
  },
];
