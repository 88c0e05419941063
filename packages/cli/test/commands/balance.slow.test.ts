import { existsSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { farm, workspace } from '../command.ts';

vi.setConfig({ testTimeout: 90_000 });

const SWEEP = 'sweep farm --ticks 10 --vary goat.grazeAbove=0.25,0.5,1 --seeds 2';
const lines = (text: string) => text.trim().split('\n');

test('a sweep prints a row for each run, the same for any number of workers, and its summary apart', async () => {
  const { ethogram, read } = workspace(farm);
  const call = `${SWEEP} --measure grazing=share(goat,grazing)`;
  const [one, three] = await Promise.all([
    ethogram(`${call} --workers 1`),
    ethogram(`${call} --workers 3 --summary s.csv`),
  ]);
  expect(one.status).toBe(0);
  expect(three.stdout).toBe(one.stdout);
  // At 0.25 it grazes after steps 3 to 5 and 9 to 10; at 0.5 after steps 5 to 9; at 1 never.
  expect(lines(one.stdout).map((line) => line.split(',').slice(0, 5).join())).toEqual([
    'run,goat.grazeAbove,seed,grazing,faults',
    '1,0.25,1,0.5,0',
    '2,0.25,2,0.5,0',
    '3,0.5,1,0.5,0',
    '4,0.5,2,0.5,0',
    '5,1,1,0,0',
    '6,1,2,0,0',
  ]);
  expect(one.stderr).toContain('95% confidence');
  expect(lines(read('s.csv'))).toContain('1,grazing,2,0,0,0,0');
});

test('JSON holds the rows and the summary, and a row is the run that `run` makes', async () => {
  const { ethogram, json } = workspace(farm);
  const [{ stdout }, run] = await Promise.all([
    ethogram(`${SWEEP} --set goat.share=2 --format json`),
    json('run farm --ticks 10 --seed 2 --set goat.share=2 --set goat.grazeAbove=0.5'),
  ]);
  const { rows, summary } = JSON.parse(stdout);
  expect(rows[3]).toMatchObject({ params: { 'goat.grazeAbove': 0.5 }, seed: 2, hash: run.hash });
  expect(summary[2].measures['share(goat, resting)']).toMatchObject({ runs: 2, mean: 1 });
});

test('shards split the runs, and their joined files give the whole sweep', async () => {
  const { ethogram, read, write } = workspace(farm);
  const [whole, ...shards] = await Promise.all(
    ['', '--shard 1/2 --resume 1.jsonl', '--shard 2/2 --resume 2.jsonl'].map((more) =>
      ethogram(`${SWEEP} --workers 1 ${more}`),
    ),
  );
  expect(shards.flatMap(({ stdout }) => lines(stdout).slice(1)).sort()).toEqual(lines(whole.stdout).slice(1));
  write({ 'all.jsonl': read('1.jsonl') + read('2.jsonl') });
  expect(await ethogram(`${SWEEP} --resume all.jsonl`)).toMatchObject({
    stdout: whole.stdout,
    stderr: expect.stringContaining('has 6 of 6 runs'),
  });
});

test('after an interruption it goes on, even if the last line was cut off, but not with other packs or arguments', async () => {
  const { start, ethogram, read, write, path } = workspace(farm);
  const call = 'sweep farm --ticks 20000 --seeds 60 --workers 1 --measure share(goat,grazing)';
  const first = start(`${call} --resume runs.jsonl`);
  await vi.waitUntil(() => existsSync(path('runs.jsonl')) && lines(read('runs.jsonl')).length > 2, {
    timeout: 60_000,
    interval: 5,
  });
  first.child.kill('SIGINT');
  expect(await first.ended).toMatchObject({
    status: 130,
    stdout: '',
    stderr: expect.stringContaining('Repeat the call'),
  });
  write({ 'runs.jsonl': read('runs.jsonl').slice(0, -9) });

  const [resumed, whole] = await Promise.all([ethogram(`${call} --resume runs.jsonl`), ethogram(call)]);
  expect(resumed).toMatchObject({
    status: 0,
    stdout: whole.stdout,
    stderr: expect.stringMatching(/has \d+ of 60 runs/),
  });
  const kept = read('runs.jsonl');
  expect(lines(kept)).toHaveLength(62);
  expect(await ethogram(`${call} --first-seed 2 --resume runs.jsonl`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('other seeds'),
  });
  write({ 'farm/species/goat.json': { id: 'goat', behavior: 'grazer' } });
  expect(await ethogram(`${call} --resume runs.jsonl`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('packs that have changed'),
  });
  expect(read('runs.jsonl')).toBe(kept);
});

test('text stays text in a spreadsheet, and a fault is named and fails the call', async () => {
  const grazer = farm['farm/behaviors/grazer.json'];
  const { ethogram } = workspace({
    ...farm,
    'farm/behaviors/grazer.json': { ...grazer, params: { ...grazer.params, call: 'baa' } },
  });
  const vary = ['--vary', 'goat.call="=1+1","a,\\"b\\""', '--vary', 'goat.share=0'];
  const { stdout, stderr, status } = await ethogram([
    'sweep',
    'farm',
    '--ticks',
    '2',
    '--seeds',
    '1',
    ...vary,
    '--measure=-steps',
  ]);
  expect(lines(stdout).map((line) => line.replace(/,\w+$/, ''))).toEqual([
    "run,goat.call,goat.share,seed,'-steps,faults",
    "1,'=1+1,0,1,-2,1",
    '2,"a,""b""",0,1,-2,1',
  ]);
  expect(stderr).toMatch(/2 runs had faults.*grazer\.json:\d+/);
  expect(status).toBe(1);
});

test('a wrong call is refused before any run, and no file is harmed', async () => {
  const { ethogram, read } = workspace({ ...farm, 'notes.txt': 'mine' });
  const calls = {
    'sweep farm --vary goat.grazeAbve=1': 'Did you mean "grazeAbove"?',
    'sweep farm --shard 3/2': 'counting from 1',
    'sweep farm --resume notes.txt': 'does not hold the runs of a sweep',
    'tune farm --goal steps>1 --vary goat.grazeAbove -o farm': 'it is not empty',
  };
  const ended = await Promise.all(Object.keys(calls).map((call) => ethogram(call)));
  expect(ended).toMatchObject(
    Object.values(calls).map((text) => ({ status: 2, stderr: expect.stringContaining(text) })),
  );
  expect(read('notes.txt')).toBe('mine');
});

test('tune writes a mod that loads and has the effect, or says how near it came and writes nothing', async () => {
  const { ethogram, json, path } = workspace(farm);
  const call = 'tune farm --ticks 7 --seeds 2 --tries 20 --vary goat.grazeAbove';
  const [found, missed] = await Promise.all([
    ethogram(`${call} --goal entered(goat,grazing)==0`),
    json(`${call} --goal entered(goat,grazing)>=9 -o never`),
  ]);
  expect(found).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/was reached[^]*seeds 3 to 6[^]*Wrote the patch to tuned/),
  });
  expect((await json('run farm tuned --ticks 7')).creatures[0]).toMatchObject({
    states: ['resting'],
    vars: { hunger: 0.875 },
  });
  // Below 0.125 it starts to graze on every other step.
  expect(missed).toMatchObject({ status: 1, reached: false, patch: null, goals: [{ gap: 5, after: { mean: 4 } }] });
  expect(existsSync(path('never'))).toBe(false);
});

test("no output may replace a pack's own file, and no parameter is both set and varied", async () => {
  const { ethogram, read } = workspace(farm);
  for (const call of ['sweep farm --ticks 1 -o', 'run farm --save']) {
    expect((await ethogram(`${call} farm/species/goat.json`)).status).toBe(2);
  }
  expect(read('farm/species/goat.json')).toBe(farm['farm/species/goat.json']);
  const both = await ethogram('sweep farm --vary goat.grazeAbove=0.1,0.2 --set goat.grazeAbove=0.3');
  expect([both.status, both.stderr]).toEqual([2, expect.stringContaining('both set and varied')]);
});
