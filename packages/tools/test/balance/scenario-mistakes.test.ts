import { checkScenarios } from '@ethogram/tools/balance';
import { expect, test } from 'vitest';
import { contentOf, farm, mod } from '../../../../test/support/packs.ts';

const base = (who) =>
  farm({ 'scenarios/s.json': { id: 's', world: 'field', for: 1, expect: [{ who, is: 'resting' }] } });
const bystander = (id) => mod(id, { 'species/goat.json': { patches: 'goat', tags: { $add: [id] } } });
const recaster = mod('recast', { 'worlds/field.json': { patches: 'field', spawn: [{ species: 'goat', name: 'b' }] } });

test('the mod that outdates a scenario is named, wherever it loads among others', () => {
  for (const mods of [[recaster], [recaster, bystander('late')], [bystander('early'), recaster]]) {
    expect(checkScenarios(contentOf(base('a'), ...mods))).toMatchObject([
      { severity: 'warning', message: expect.stringContaining('Pack "recast"') },
    ]);
  }
});

test('a scenario that is wrong without any mod blames none', () => {
  const alone = checkScenarios(contentOf(base('nobody')));
  expect(alone).toMatchObject([{ severity: 'error' }]);
  expect(checkScenarios(contentOf(base('nobody'), bystander('other')))).toEqual(alone);
});
