import { expect, test } from 'vitest';
import { keepUnchanged, packAt, worldNamedBy } from '../src/packs.ts';
import { at, pack } from './support.ts';

const farm = pack('farm', 'farm', { worlds: [{ id: 'farm:field', uri: '' }] });
const packs = [farm, pack('inner', 'farm/worlds/inner')];

test.each([
  ['farm', 'farm'],
  ['farm/pack.json', 'farm'],
  ['farm/species/small/goat.jsonc', 'farm'],
  ['farm/worlds/inner/species/goat.json', 'inner'],
  ['farm/package.json', undefined],
  ['farm/.vscode/settings.json', undefined],
  ['farm/saves/first.json', undefined],
  ['farm/species/notes.txt', undefined],
  ['farmyard/species/goat.json', undefined],
  ['worlds/field.json', undefined],
])('%s belongs to %s', (path, id) => {
  expect(packAt(packs, at(path))?.id).toBe(id);
});

test.each([
  ['worlds/a.json', '// Flat.\n{ "id": "field", }', 'farm:field'],
  ['worlds/a.json', '{ "patches": "wildlife:meadow" }', 'wildlife:meadow'],
  ['scenarios/a.json', '{ "id": "hungry", "world": "field" }', 'farm:field'],
  ['scenarios/a.json', '{ "id": "hungry", "world": "meadow" }', 'meadow'],
  ['scenarios/a.json', '{ "world": 3 }', undefined],
  ['species/a.json', '{ "id": "field" }', undefined],
  ['worlds/a.json', '', undefined],
])('%s with %j names the world %s', (path, text, world) => {
  expect(worldNamedBy(farm, at(`farm/${path}`), text)).toBe(world);
});

test('a new list of packs keeps the objects of those that have not changed', () => {
  expect(keepUnchanged(packs, structuredClone(packs))).toBe(packs);
  const edited = { ...packs[1], limits: { states: 9 } };
  const [first, second] = keepUnchanged(packs, [structuredClone(farm), edited]);
  expect(first).toBe(farm);
  expect(second).toBe(edited);
  expect(keepUnchanged(packs, [structuredClone(farm)])).toEqual([farm]);
});
