import { loadContent } from 'ethogram';
import { coverageOf, listScenarios, runScenario } from 'ethogram/balance';
import { expect, test } from 'vitest';
import { wildlife } from './wildlife.ts';

const content = await loadContent(wildlife);
const ids = listScenarios(content).map(({ id }) => id);
const results = new Map();

function resultOf(id) {
  if (!results.has(id)) results.set(id, runScenario(content, id));
  return results.get(id);
}

test.each(ids)('%s', { timeout: 60_000 }, (id) => {
  expect(resultOf(id).expectations.filter(({ passed }) => !passed)).toEqual([]);
});

test.each(['hunger-seeking', 'tuna', 'prey', 'pack', 'solitary'])('they reach all of %s', { timeout: 60_000 }, (name) => {
  const { states, transitions } = coverageOf(content, ids.map(resultOf)).find(({ behavior }) => behavior === `wildlife:${name}`);
  expect(transitions.length).toBeGreaterThan(0);
  expect([...states, ...transitions].filter(({ covered }) => !covered)).toEqual([]);
});
