import { loadContent } from 'ethogram';
import { checkScenarios, coverageOf, listScenarios, runScenario } from '@ethogram/tools/balance';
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

const modded = (files) =>
  loadContent([wildlife, { 'pack.json': { format: 1, id: 'mod', version: '1.0.0', requires: { wildlife: '*' } }, ...files }]);

test('they keep their own ground and script when a world changes', async () => {
  const changed = await modded({
    'worlds/meadow.json': { patches: 'wildlife:meadow', space: { size: [40, 40] }, script: [{ tick: 1, to: 'pip', remove: true }] },
  });
  expect(checkScenarios(changed)).toEqual([]);
  expect(runScenario(changed, 'forager-meal').passed).toBe(true);
});

test('a mod that outdates one is warned, and its own mistakes are errors', async () => {
  const changed = await modded({
    'behaviors/lurking.json': { patches: 'wildlife:lurking', params: { cruiseMin: { min: 10 } } },
    'scenarios/own.json': { id: 'own', world: 'ocean', for: 1, expect: [{ who: 'squid', is: 'sinking' }] },
  });
  expect(checkScenarios(changed)).toMatchObject([
    { severity: 'warning', file: 'scenarios/ocean/squid-rises.json', message: expect.stringContaining('Pack "mod"') },
    { severity: 'error', file: 'scenarios/own.json' },
  ]);
});
