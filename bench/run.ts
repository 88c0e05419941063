// `npm run bench [-- FILTER…]`: builds the package, measures it, and prints a table in Markdown.
import { execSync, fork, type ChildProcess } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'vite';
import { coreSize } from './size.ts';
import { median, type Row, type Work } from './work.ts';

const here = fileURLToPath(new URL('.', import.meta.url));
const root = (process.env.ETHOGRAM_ROOT = join(here, '..'));
const dist = join(here, 'dist');
const filters = process.argv.slice(2).map((filter) => filter.toLowerCase());
const isWanted = (name: string) => filters.length === 0 || filters.some((each) => name.toLowerCase().includes(each));

/** Contenders run as plain JavaScript, so that no loader stands between them and the clock. */
async function bundle(): Promise<string[]> {
  execSync('tsx scripts/build.ts', { cwd: root, stdio: ['ignore', 2, 2] });
  const names = readdirSync(join(here, 'works')).map((file) => basename(file, '.ts'));
  const input = Object.fromEntries([
    ...names.map((name) => [name, join(here, 'works', `${name}.ts`)]),
    ...['contender', 'time-world'].map((name) => [name, join(here, `${name}.ts`)]),
  ]);
  await build({
    root: here,
    configFile: false,
    logLevel: 'error',
    ssr: { external: true },
    build: { ssr: true, outDir: dist, rolldownOptions: { input } },
  });
  return names.map((name) => join(dist, `${name}.js`));
}

function answerOf<T>(child: ChildProcess): Promise<T> {
  return new Promise((resolve, reject) => {
    const failed = () => reject(new Error(`${child.spawnargs.slice(-2).join(': ')} stopped early.`));
    child.once('exit', failed).once('message', (message) => {
      child.off('exit', failed);
      resolve(message as T);
    });
  });
}

function checkAgreement({ name, tolerance = 0 }: Work, results: Map<string, number[]>): void {
  const [[first, expected] = ['', []], ...others] = results;
  for (const [other, result] of others) {
    if (expected.every((value, i) => Math.abs(value - result[i]!) <= tolerance * Math.abs(value))) continue;
    throw new Error(`${name}: ${first} came to ${expected.join(', ')}, but ${other} to ${result.join(', ')}.`);
  }
}

/** Contenders take turns, one at a time, so that a busy moment falls on all alike. */
async function measure(file: string, work: Work): Promise<Map<string, number>> {
  const { name, warmUps = 2, samples = 7, nodeFlags = [] } = work;
  const running = new Map<string, { child: ChildProcess; values: number[] }>();
  try {
    const results = new Map<string, number[]>();
    for (const contender of Object.keys(work.contenders)) {
      const child = fork(join(dist, 'contender.js'), [file, name, contender], {
        execArgv: [...nodeFlags],
        env: { ...process.env, NODE_ENV: 'production' },
        stdio: ['ignore', 2, 2, 'ipc'],
      });
      running.set(contender, { child, values: [] });
      const { result } = await answerOf<{ result?: number[] }>(child);
      if (result) results.set(contender, result);
    }
    checkAgreement(work, results);
    for (let round = 0; round < warmUps + samples; round++) {
      for (const { child, values } of running.values()) {
        child.send('sample');
        values.push((await answerOf<{ value: number }>(child)).value);
      }
    }
    return new Map(Array.from(running, ([contender, { values }]) => [contender, median(values.slice(warmUps))]));
  } finally {
    for (const { child } of running.values()) child.kill();
  }
}

const figure = (value: number): string => value.toLocaleString('en-US', { maximumSignificantDigits: 3 });

function print(name: string, unit: string, { of, against, atMost, fasterBy }: Row, medians: Map<string, number>): void {
  const own = medians.get(of)!;
  const other = against === undefined ? 1 : medians.get(against)!;
  const ratio = fasterBy ? `${figure(other / own)}× faster` : `${figure(own / other)}×`;
  const bound = fasterBy ? `at least ${fasterBy}× faster` : `at most ${atMost}${against ? '×' : ''}`;
  const isMet = fasterBy ? other / own >= fasterBy : own / other <= atMost!;
  const cells = [
    `${name} (${unit})`,
    `${of}: ${figure(own)}`,
    against ? `${against}: ${figure(other)}` : '',
    against ? ratio : '',
    (fasterBy ?? atMost) === undefined ? '' : `${bound}: ${isMet ? 'met' : '**missed**'}`,
  ];
  console.log(`| ${cells.join(' | ')} |`);
}

const files = await bundle();
const machine = `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, load ${loadavg()[0]!.toFixed(1)}`;
console.log(`Node ${process.versions.node}, ${machine}\n`);
console.log('| Work | Measured | Against | Ratio | Target |\n| --- | --- | --- | --- | --- |');
for (const file of files) {
  const { works } = (await import(pathToFileURL(file).href)) as { works: Work[] };
  for (const work of works.filter(({ name }) => isWanted(name))) {
    try {
      const medians = await measure(file, work);
      for (const row of work.rows) print(work.name, work.unit, row, medians);
    } catch (error) {
      console.error(error);
      process.exitCode = 1;
    }
  }
}
if (isWanted('size'))
  print('Size with dependencies', 'kB gzipped', { of: 'core' }, new Map([['core', await coreSize(root)]]));
