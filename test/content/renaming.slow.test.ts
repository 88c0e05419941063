import { loadContent } from 'ethogram';
import { applyChanges, renameDefinition, renameState } from '@ethogram/tools/authoring';
import { checkScenarios, runScenario } from '@ethogram/tools/balance';
import { expect, test } from 'vitest';
import { wildlife } from './wildlife.ts';

const content = await loadContent(wildlife);

async function expectStillRight(changes, scenario) {
  const renamed = await loadContent(applyChanges([wildlife], changes));
  expect(checkScenarios(renamed)).toEqual([]);
  expect(runScenario(renamed, scenario).passed).toBe(true);
}

test.each([
  ['species', 'wolf', 'lynx', 'pack-finds-prey'],
  ['species', 'fry', 'sprat', 'tuna-takes-the-best'],
  ['species', 'player', 'ranger', 'player-walks'],
  ['behavior', 'tuna', 'chaser', 'tuna-bites'],
  ['behavior', 'prey', 'bison', 'prey-flees'],
  ['trait', 'tuna-prey', 'bait', 'tuna-sees-prey'],
  ['trait', 'sneaky', 'sly', 'forager-meal-limits'],
  ['world', 'meadow', 'lawn', 'forager-berry'],
])('scenarios follow when the %s %s becomes %s', { timeout: 60_000 }, (kind, from, to, scenario) =>
  expectStillRight(renameDefinition(content, kind, from, to), scenario),
);

test.each([
  ['prey', 'resting', 'lying', 'prey-flees'],
  ['pack', 'resting', 'denning', 'bear-scavenges'],
  ['pack', 'hunting', 'chasing', 'pack-meets-player'],
  ['tuna', 'feeding', 'digesting', 'tuna-flees'],
])("scenarios follow when %s's state %s becomes %s", { timeout: 60_000 }, (behavior, from, to, scenario) =>
  expectStillRight(renameState(content, behavior, from, to), scenario),
);
