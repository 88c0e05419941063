import { symlinkSync } from 'node:fs';
import { posix, win32 } from 'node:path';
import { expect, test } from 'vitest';
import { pathInside } from '../../src/shared/paths.ts';
import { farm, mod, workspace } from '../command.ts';
import { hardWorkspace } from '../hard-conditions.ts';

test('on Windows, nothing on another drive or share is inside a folder', () => {
  const inside = (file: string) => pathInside('C:\\game\\farm', file, win32);
  expect(inside('c:\\Game\\farm\\species\\goat.json')).toBe('species/goat.json');
  expect(inside('C:\\game\\farm')).toBe('');
  for (const file of ['D:\\out\\save.json', 'D:\\game\\farm\\pack.json', '\\\\nas\\share\\a.json', 'C:\\game'])
    expect(inside(file), file).toBeUndefined();
});

test('names that only look alike do not decide what is inside', () => {
  expect(pathInside('/game/farm', '/game/farm-2/pack.json', posix)).toBeUndefined();
  expect(pathInside('/game/farm', '/game/farm/..old/a.json', posix)).toBe('..old/a.json');
});

test("a save beside a pack's content can be replaced, and the content cannot, however it is reached", async () => {
  const { ethogram, path, read } = workspace({ ...farm, 'farm/saves/last.json': 'old' });
  symlinkSync(path('farm/species'), path('animals'), 'junction');
  const calls = [
    'run farm --save farm/saves/last.json',
    'run farm --save animals/goat.json',
    'run farm/pack.json --save farm/species/goat.json',
    'pack farm -o animals/new.json',
  ];
  const results = await Promise.all(calls.map((call) => ethogram(call)));
  expect(results.map(({ status }) => status)).toEqual([0, 2, 2, 2]);
  expect(read('farm/species/goat.json')).toBe(farm['farm/species/goat.json']);
});

const tested = {
  ...farm,
  'farm/scenarios/soon.json': { id: 'soon', world: 'field', for: '2min', expect: [{ who: 'a', is: 'grazing' }] },
};

test.each([
  'run farm --save farm/species/new.json',
  'run farm/pack.json --trace farm/worlds/t.json',
  'run farm --save farm/pack.jsonc',
  'run farm --save farm/world/save.json',
  'explain farm --tick 1 --creature a --record farm/scenarios/r.json',
  'sweep farm -o farm/species/rows.json',
  'sweep farm --summary farm/species/summary.json',
  'sweep farm --resume farm/species/runs.json',
  'tune farm --vary goat.grazeAbove --goal steps>0 -o farm/species/tu',
  'tune farm --vary goat.grazeAbove --goal steps>0 -o farm/traits',
  'test farm --recordings farm/scenarios',
  'test farm --junit farm/scenarios/junit.json',
  'pack lean farm -o farm/species/lean.json',
  'edit farm --no-open --port 0 --mods farm/species/mods',
])('%s is refused, as it would break the pack', async (call) => {
  const { ethogram, contents } = hardWorkspace({ ...tested, ...mod('lean', 0.2) });
  const before = contents();
  expect(await ethogram(call)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('it would be read as content of the pack farm'),
  });
  expect(contents()).toEqual(before);
});

test('an output that a pack does not read may stand anywhere in it', async () => {
  const { ethogram } = workspace(farm);
  expect(await ethogram('run farm --save farm/save.json --trace farm/worlds/t.jsonl')).toMatchObject({ status: 0 });
  expect(await ethogram('check farm')).toMatchObject({ status: 0 });
});

test('the place that a content folder links to is content too', async () => {
  const { ethogram, path } = workspace({ ...farm, 'farm/data/notes.txt': '' });
  symlinkSync(path('farm/data'), path('farm/traits'), 'junction');
  expect(await ethogram('run farm --save farm/data/save.json')).toMatchObject({ status: 2 });
});

test.runIf(process.platform === 'linux')('scenarios run from their own folder leave no recording in it', async () => {
  const { under, contents } = hardWorkspace(tested);
  const before = contents();
  expect(await under('cd farm/scenarios; exec', 'test ..')).toMatchObject({
    stdout: expect.stringContaining('0 passed, 1 failed'),
    stderr: expect.stringMatching(/No recording of farm:soon .* read as content/),
  });
  expect(contents()).toEqual(before);
});
