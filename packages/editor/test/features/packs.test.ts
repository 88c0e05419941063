import { checkPacks } from '@ethogram/core';
import { lint } from '@ethogram/tools/authoring';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits, toEditor, toFile, withPlainEnds } from '../../src/features/json/line-ends.ts';
import { rowsOf } from '../../src/features/packs/rows.ts';
import { missingManifest, newFiles, withSpawn } from '../../src/features/packs/templates.ts';
import { trials } from '../../../../test/support/trials.ts';

function findingsOf(files) {
  const manifest = '{ "format": 1, "id": "wood", "version": "1.0.0" }';
  const { content, diagnostics } = checkPacks([{ name: 'wood', files: { 'pack.json': manifest, ...files } }]);
  return [...diagnostics, ...(content ? lint(content) : [])].map(({ message }) => message);
}

test.each([
  ['wandering', 'plane'],
  ['blank', 'plane'],
  ['blank', 'tiles'],
  ['blank', 'none'],
])('a new %s species in a new %s world checks clean, with children of each', (behavior, space) => {
  const world = newFiles('world', 'home', `template ${space}`)['worlds/home.json'];
  const child = newFiles('world', 'away', 'extends home')['worlds/away.json'];
  const files = {
    ...newFiles('species', 'hare', `template ${behavior}`),
    ...newFiles('species', 'leveret', 'extends hare'),
    ...newFiles('species', 'coney', 'behavior hare'),
    ...newFiles('trait', 'shy', 'template trait'),
    'worlds/home.json': withSpawn(withSpawn(world, 'hare', 3), 'coney', 1),
    'worlds/away.json': withSpawn(withSpawn(child, 'leveret', 1), 'coney', 2),
  };
  expect(findingsOf(files)).toEqual([]);
  expect(JSON.parse(files['worlds/away.json']).spawn).toEqual({
    $add: [{ species: 'leveret' }, { species: 'coney', count: 2 }],
  });
});

test.each([
  ['My Wood', 'my-wood'],
  ['games/wood/', 'wood'],
  ['farm', 'farm-2'],
  ['.', 'my-pack'],
])('the folder "%s" becomes the pack "%s"', (name, id) => {
  const files = missingManifest({ name, files: {} }, ['farm']);
  expect(checkPacks([{ name, files }]).content.packs).toMatchObject([{ id }]);
  expect(missingManifest({ name, files }, [])).toEqual({});
});

test('an edit in the editor touches no other byte of a file, whatever its line ends', () => {
  const texts = fc.array(fc.constantFrom('a', '\n', '\r\n')).map((parts) => parts.join(''));
  const property = fc.property(texts, texts, texts, (head, cut, tail) => {
    const from = withPlainEnds(head).length;
    const file = head + cut + tail;
    expect([toFile(file, from), toEditor(file, head.length)]).toEqual([head.length, from]);
    expect(applyEdits(file, [{ from, to: from + withPlainEnds(cut).length, insert: 'X' }])).toBe(`${head}X${tail}`);
  });
  fc.assert(property, trials(100));
  expect(applyEdits('a\r\nb', [{ from: 3, to: 3, insert: '\nc' }])).toBe('a\r\nb\r\nc');
});

test('the tree finds files by name and by text, and shows only so many at once', () => {
  const herd = Array.from({ length: 1000 }, (_, i) => [`species/goat-${i}.json`, '{}']);
  const files = {
    ...Object.fromEntries(herd),
    'species/wild/Wolf.json': '{}',
    'worlds/hill.json': '"wolf"',
    'pack.json': '{}',
  };
  const labels = (search) => rowsOf({ key: 'k', files }, 'farm', search, new Set()).map(({ label }) => label);
  expect(labels('wolf')).toEqual(['farm', 'species', 'wild', 'Wolf', 'worlds', 'hill']);
  for (const path of ['worlds/hill', 'worlds/hill.json', 'hill.json', 'farm/worlds/', 'worlds\\hill.json'])
    expect(labels(path)).toEqual(['farm', 'worlds', 'hill']);
  expect(labels('json')).toEqual([]);
  expect(labels('')).toContain('Search to see 701 more');
});
