import { expect, test } from 'vitest';
import { withParam } from '../../src/fields/param-text.ts';
import { merge } from '../../src/workspace/merge.ts';

const base = '{\n  "name": "Cub",\n  "extends": "critter",\n  "params": {\n    "bonus": 2\n  }\n}\n';
const bySlider = withParam(base, ['params', 'rate'], 5);
const byHand = (rate) => base.replace('"bonus": 2', `"bonus": 2,\n    "rate": ${rate}`).replace('Cub', 'Kit');

test.each([
  ['the first by a slider', bySlider, byHand(9), 5, true],
  ['the first by hand', byHand(9), bySlider, 9, true],
  ['with one value', bySlider, byHand(5), 5, false],
])('a key that both sides add in different places is written once: %s', (_, first, second, rate, overlaps) => {
  const merged = merge(base, first, second);
  expect(merged.overlaps).toBe(overlaps);
  expect(merged.text.match(/rate/g)).toHaveLength(1);
  expect(JSON.parse(merged.text)).toEqual({ name: 'Kit', extends: 'critter', params: { bonus: 2, rate } });
});
