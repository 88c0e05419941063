import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { Contender, Work } from '../work.ts';

const root = process.env.ETHOGRAM_ROOT!;
const CALL = 'sweep content --world tundra --for 28d --vary wolf.baseCatch=0.1..0.7:0.2 --seeds 60'.split(' ');
const node = (...args: string[]) =>
  execFileSync(process.execPath, args, { cwd: root, stdio: 'pipe', maxBuffer: 2 ** 26 });

/** The built command from start to end, by the clock on the wall. Both contenders must print the same rows. */
const sweeping = (workers: number) => (): Contender => {
  if (workers === 1) node('scripts/task.js', 'build');
  const sweep = (...more: string[]) =>
    node(join('dist', 'cli', 'main.js'), ...CALL, '--workers', `${workers}`, ...more);
  return {
    result: [createHash('sha256').update(sweep('--seeds', '2')).digest().readUInt32BE()],
    sample() {
      const start = performance.now();
      sweep();
      return (performance.now() - start) / 1000;
    },
  };
};

export const works: Work[] = [
  {
    name: 'Sweep of the tundra',
    unit: 's for 240 runs of 28 days',
    warmUps: 0,
    samples: 3,
    contenders: { '1 worker': sweeping(1), '2 workers': sweeping(2) },
    rows: [{ of: '2 workers', against: '1 worker', fasterBy: 1.7 }],
  },
];
