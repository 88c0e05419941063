import { createWorld } from '@ethogram/core';
import { expect, test } from 'vitest';
import { contentOf, critter } from '../../../../test/support/harness.ts';
import { difference, withParam } from '../../src/fields/param-text.ts';

const species = (...lines) => ['{', '  "id": "critter",', ...lines, '  "behavior": "brain"', '}', ''].join('\n');

test('a value of its own is one new line, wherever it goes', () => {
  expect(withParam(species(), ['params', 'speed'], 2)).toBe(species('  "params": { "speed": 2 },'));
  const tall = (...lines) => species('  "params": {', ...lines, '    "sight": 9 // far', '  },');
  expect(withParam(tall(), ['params', 'speed'], 2)).toBe(tall('    "speed": 2,'));
});

test('changing one entry of a table leaves the others inherited', () => {
  const taste = { grass: 1, moss: 2 };
  const text = withParam(species(), ['params', 'taste'], difference(taste, { ...taste, moss: 5 }));
  expect(text).toBe(species('  "params": { "taste": { "moss": 5 } },'));
  const files = critter({ params: { taste: { default: taste } } }, {}, { 'species/critter.json': text });
  expect(createWorld(contentOf(files), 'here').get('a').params.taste).toEqual({ grass: 1, moss: 5 });
});
