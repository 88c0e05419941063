import { createHash } from 'node:crypto';
import { buildCommand, COMMAND, node } from '../command.ts';
import type { Contender, Work } from '../work.ts';

/** The built command from start to end, by the clock on the wall. Both contenders must print the same rows. */
const sweeping = (call: string, seeds: number, workers: number) => (): Contender => {
  // The first contender builds for both.
  if (workers === 1) buildCommand();
  const sweep = (count: number) =>
    node(COMMAND, ...`sweep content ${call} --seeds ${count} --workers ${workers}`.split(' '));
  return {
    result: [createHash('sha256').update(sweep(2)).digest().readUInt32BE()],
    sample() {
      const start = performance.now();
      sweep(seeds);
      return (performance.now() - start) / 1000;
    },
  };
};

/** Each worker compiles the world for itself, which takes seconds, so a sweep must be long to gain nearly twofold. */
const sweep = (name: string, unit: string, call: string, seeds: number): Work => ({
  name,
  unit,
  warmUps: 0,
  samples: 1,
  contenders: { '1 worker': sweeping(call, seeds, 1), '2 workers': sweeping(call, seeds, 2) },
  rows: [{ of: '2 workers', against: '1 worker', fasterBy: 1.7 }],
});

export const works: Work[] = [
  sweep(
    'Sweep of the meadow',
    's for 1,000 runs of 10 min',
    '--world meadow --for 10min --vary embrix.speed=1..5',
    200,
  ),
  sweep('Sweep of the tundra', 's for 500 runs of 28 days', '--world tundra --for 28d --vary wolf.baseCatch', 100),
];
