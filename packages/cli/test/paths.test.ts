import { symlinkSync } from 'node:fs';
import { posix, win32 } from 'node:path';
import { expect, test } from 'vitest';
import { pathInside } from '../src/shared/paths.ts';
import { farm, workspace } from './command.ts';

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
