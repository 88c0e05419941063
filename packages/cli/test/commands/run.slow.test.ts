import { existsSync, statSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { farm, misspelledGoat, mod, workspace } from '../command.ts';

test('--json gives the creatures, and --for counts world time', async () => {
  const { json } = workspace(farm);
  const [byTicks, byTime] = await Promise.all([
    json('run farm --world field --ticks 6 --engine reference'),
    json('run farm --world farm:field --for 6min --engine compiled'),
  ]);
  expect(byTicks).toMatchObject({
    status: 0,
    stderr: '',
    tick: 6,
    hash: expect.any(String),
    creatures: [{ id: 1, name: 'a', species: 'farm:goat', states: ['grazing'], vars: { hunger: 0.5 } }],
  });
  expect(byTime).toEqual(byTicks);
});

test('the summary gives population, time in each state and events', async () => {
  const { stdout } = await workspace(farm).ethogram('run farm --ticks 15 --seed 7');
  expect(stdout).toContain('farm:field, seed 7: 15 steps (15 min)');
  expect(stdout).toMatch(/goat +1 +0 +0 +1\n/);
  expect(stdout).toMatch(/goat +resting 47%, grazing 33%, fleeing 20%\n/);
  expect(stdout).toMatch(/goat +bolted +1\n/);
});

test('--trace writes each event from the first spawn on', async () => {
  const { ethogram, read } = workspace(farm);
  await ethogram('run farm --ticks 12 --trace trace.jsonl');
  const events = read('trace.jsonl')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  const who = { creature: 1, name: 'a', species: 'farm:goat' };
  expect(events[0]).toMatchObject({ tick: 0, type: 'spawn', ...who });
  expect(events.filter(({ type }) => type === 'transition')).toMatchObject([
    { tick: 5, ...who, from: ['resting'], to: ['grazing'] },
    { tick: 10, from: ['grazing'], to: ['resting'] },
    { tick: 12, from: ['resting'], to: ['fleeing'] },
  ]);
  expect(events).toContainEqual({ tick: 12, type: 'emit', ...who, event: 'bolted', data: {} });
});

test('--set and a mod each move a threshold, and the last --set wins', async () => {
  const { json } = workspace({ ...farm, ...mod('lean', 0.3) });
  const runs = await Promise.all([
    json('run farm --ticks 3 --set goat.grazeAbove=1 --set farm:goat.grazeAbove=.3'),
    json('run lean farm --ticks 3'),
  ]);
  expect(runs.map(({ creatures }) => creatures[0].states)).toEqual([['grazing'], ['grazing']]);
});

test('--set holds from the first spawn', async () => {
  const field = { id: 'field', params: { goats: 1 }, spawn: [{ species: 'goat', count: '=goats', state: 'fleeing' }] };
  const { json } = workspace({ ...farm, 'farm/worlds/field.json': { ...field, step: '1min' } });
  const { creatures } = await json('run farm --ticks 1 --set world.goats=2 --set goat.frightTime=1');
  expect(creatures).toMatchObject([{ states: ['resting'] }, { states: ['resting'] }]);
});

test('a run that is saved and loaded, even over its own save, equals an unbroken one', async () => {
  const { json, ethogram } = workspace(farm);
  const [unbroken] = await Promise.all([json('run farm --ticks 20'), ethogram('run farm --ticks 13 --save save.json')]);
  await ethogram('run farm --load save.json --ticks 1 --save save.json');
  expect(await json('run farm --load save.json --ticks 6')).toMatchObject({ tick: 20, hash: unbroken.hash });
});

test('a damaged save is refused in words, and no file changes', async () => {
  const files = { 'cut.json': '{"format": 1, "wor', 'other.json': '[]', 'old.jsonl': 'an older trace' };
  const { ethogram, read } = workspace({ ...farm, ...files });
  const results = await Promise.all(
    ['cut.json', 'other.json'].map((file) => ethogram(`run farm --load ${file} --save ${file} --trace old.jsonl`)),
  );
  for (const result of results)
    expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(/^error: Cannot load .*\n$/) });
  expect(Object.keys(files).map(read)).toEqual(Object.values(files));
});

test('a fault is located, the run goes on, and the exit status is 1', async () => {
  const { status, stderr, tick, faults } = await workspace(farm).json('run farm --ticks 3 --set goat.share=0');
  expect({ status, tick, faults }).toMatchObject({ status: 1, tick: 3, faults: [{ tick: 1, creature: 1 }] });
  expect(stderr).toMatch(/grazer\.json:\d+:\d+ {2}fault .*\n {2}Step 1, a \(farm:goat\) in resting/);
});

test('content with errors does not run', async () => {
  const { json, ethogram } = workspace({ ...farm, ...misspelledGoat });
  const [data, text] = await Promise.all([json('run farm'), ethogram('run farm')]);
  expect(data).toMatchObject({ status: 1, diagnostics: [{ code: 'unknown-param' }] });
  expect(text).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining('goat.json:4:15') });
});

test('a wrong call exits with 2 before anything runs', async () => {
  const { ethogram } = workspace({ ...farm, 'farm/worlds/hill.json': { id: 'hill' } });
  const calls = {
    '': 'Choose a world with --world. The worlds are farm:field, farm:hill.',
    '--world feild': 'There is no world "feild"',
    '--world field --ticks 1.5': 'whole number',
    '--world field --ticks 1 --for 1d': 'cannot be used with',
    '--world field --for soon': '--for: ',
    '--world field --engine fast': 'reference, compiled',
    '--world field --set grazeAbove=1': 'like goat.grazeAbove=0.3',
    '--world field --set goat.grazeAbove=0,3': 'decimal point',
    '--world field --set goat.grazeAbve=0.3': 'Did you mean "grazeAbove"?',
    '--world field --set gaot.grazeAbove=0.3': '--set gaot.grazeAbove=0.3: ',
    '--world field --set goat.grazeAbove=2': '--set goat.grazeAbove=2: ',
    '--world field --save nowhere/save.json': 'Cannot write nowhere/save.json',
    '--world field --trace farm': 'it is a folder',
    '--world field --save out --trace ./out': 'also uses it',
    '--load none.json': 'Cannot read none.json',
  };
  const results = await Promise.all(Object.keys(calls).map((call) => ethogram(`run farm ${call}`)));
  expect(results).toEqual(
    Object.values(calls).map((text) => ({ status: 2, stdout: '', stderr: expect.stringContaining(text) })),
  );
});

test('a reader that closes the pipe causes no error', async () => {
  const { child, ended } = workspace(farm).start('run farm --json');
  child.stdout.destroy();
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
});

test.runIf(existsSync('/dev/full'))('a full disk is reported, and a device is not replaced', async () => {
  const { status, stderr } = await workspace(farm).ethogram('run farm --trace /dev/full');
  expect({ status, stderr }).toEqual({
    status: 1,
    stderr: 'error: Cannot write /dev/full: the disk is full.\nStopped after step 0.\n',
  });
  expect(statSync('/dev/full').isCharacterDevice()).toBe(true);
});

test.skipIf(process.platform === 'win32')('a long run shows progress, and Ctrl-C keeps what it has done', async () => {
  const { start, json } = workspace(farm);
  const { child, output, ended } = start('run farm --ticks 1000000000000 --save save.json --json');
  try {
    await vi.waitFor(() => expect(output.stderr).toMatch(/of 1,000,000,000,000 steps/), 60_000);
  } finally {
    child.kill('SIGINT');
  }
  const { status, stdout } = await ended;
  const { tick, hash } = JSON.parse(stdout);
  expect(status).toBe(130);
  expect(await json('run farm --load save.json --ticks 0')).toMatchObject({ tick, hash });
});
