import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { costlyPacks } from '../contenders/costly-packs.ts';
import type { Contender, Work } from '../work.ts';

const cwd = process.env.ETHOGRAM_ROOT!;
const MOST_MEGABYTES = 1500;

/** Has the command write what it used to its fourth stream as it ends. */
const REPORT_USAGE = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

function writePack(folder: string, name: string): void {
  const files = { 'pack.json': { format: 1, id: 'costly', version: '1.0.0' }, ...costlyPacks[name]!() };
  for (const [path, file] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof file === 'string' ? file : JSON.stringify(file));
  }
}

/** The seconds of processor time that the built `ethogram check` takes. Throws if it crashes or takes too much memory. */
function secondsToCheck(name: string): number {
  const folder = mkdtempSync(join(tmpdir(), 'ethogram-bench-'));
  try {
    writePack(folder, name);
    const command = ['--import', REPORT_USAGE, join('dist', 'cli', 'main.js'), 'check', folder];
    const { status, output } = spawnSync(process.execPath, command, {
      cwd,
      encoding: 'utf8',
      stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
      timeout: 120_000,
    });
    if (output[2] || (status !== 0 && status !== 1)) throw new Error(`The check of "${name}" broke: ${output[2]}`);
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3]!) as NodeJS.ResourceUsage;
    const [seconds, megabytes] = [(userCPUTime + systemCPUTime) / 1e6, Math.round(maxRSS / 1024)];
    console.error(`${name}: ${seconds.toFixed(1)} s, ${megabytes} MB`);
    if (megabytes > MOST_MEGABYTES) throw new Error(`The check of "${name}" took more than ${MOST_MEGABYTES} MB.`);
    return seconds;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function slowest(): Contender {
  execFileSync(process.execPath, [join('scripts', 'task.js'), 'build'], { cwd, stdio: 'pipe' });
  return { sample: () => Math.max(...Object.keys(costlyPacks).map(secondsToCheck)) };
}

export const works: Work[] = [
  {
    name: 'Costly loads',
    unit: 's for a check',
    warmUps: 0,
    samples: 1,
    contenders: { 'slowest pack': slowest },
    rows: [{ of: 'slowest pack', atMost: 15 }],
  },
];
