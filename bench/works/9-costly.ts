import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { buildCommand, COMMAND } from '../command.ts';
import { costlyPacks, type Files } from '../contenders/costly-packs.ts';
import { costlyWorlds } from '../contenders/costly-worlds.ts';
import { root } from '../packs.ts';
import type { Work } from '../work.ts';

const MOST_MEGABYTES = 1500;

/** Has the command write the most memory that it held to its fourth stream as it ends. */
const REPORT_MEMORY = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

function writePack(folder: string, files: Files): void {
  for (const [path, file] of Object.entries({ 'pack.json': { format: 1, id: 'costly', version: '1.0.0' }, ...files })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof file === 'string' ? file : JSON.stringify(file));
  }
}

/** The seconds that the built command takes on a pack. Throws if it crashes or takes too much memory. */
function secondsFor(name: string, files: Files, args: string[]): number {
  const folder = mkdtempSync(join(tmpdir(), 'ethogram-bench-'));
  try {
    writePack(folder, files);
    const start = performance.now();
    const { status, output } = spawnSync(process.execPath, ['--import', REPORT_MEMORY, COMMAND, ...args, folder], {
      cwd: root,
      encoding: 'utf8',
      stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
      timeout: 120_000,
      maxBuffer: 2 ** 28,
    });
    const [seconds, megabytes] = [(performance.now() - start) / 1000, Math.round(Number(output[3]) / 1024)];
    if ((status !== 0 && status !== 1) || /^ +at /m.test(output[2]!)) throw new Error(`"${name}" broke: ${output[2]}`);
    console.error(`${name}: ${seconds.toFixed(1)} s, ${megabytes} MB`);
    if (megabytes > MOST_MEGABYTES) throw new Error(`"${name}" took more than ${MOST_MEGABYTES} MB.`);
    return seconds;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const slowest = (name: string, unit: string, packs: Record<string, () => Files>, args: string[]): Work => ({
  name,
  unit,
  warmUps: 0,
  samples: 1,
  contenders: {
    'slowest pack'() {
      buildCommand();
      return {
        sample: () => Math.max(...Object.entries(packs).map(([each, files]) => secondsFor(each, files(), args))),
      };
    },
  },
  rows: [{ of: 'slowest pack', atMost: 15 }],
});

export const works: Work[] = [
  slowest('Costly loads', 's for a check', costlyPacks, ['check']),
  slowest('Costly steps', 's to load, take 2 steps and hash', costlyWorlds, ['run', '--ticks', '2']),
];
