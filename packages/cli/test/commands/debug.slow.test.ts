import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { farm, workspace } from '../command.ts';

it('explains a step with its values, file and line', async () => {
  const { ethogram, json, read } = workspace(farm);
  const { stdout } = await ethogram('explain farm --world field --tick 3 --creature a');
  expect(stdout).toContain('✗ hunger 0.375 > grazeAbove 0.5');
  const line = /blocked +→ grazing, in resting +farm.behaviors.grazer\.json:(\d+)/.exec(stdout)[1];
  expect(
    read('farm/behaviors/grazer.json')
      .split('\n')
      .slice(line - 1, +line + 1)
      .join(),
  ).toContain('grazeAbove');

  const lowered = await json('explain farm --tick 3 --creature 1 --set goat.grazeAbove=0.3');
  expect(lowered).toMatchObject({ tick: 3, from: ['resting'], to: ['grazing'] });
  const later = await json('explain farm --tick 7 --creature goat --why-not resting');
  expect([later.whyNot.answer, later.lastTransition.tick]).toEqual(['"→ resting" is blocked by hunger 0.375 == 0.', 5]);
}, 60_000);

it('lists the creatures when the one asked for is not there', async () => {
  const { status, stderr } = await workspace(farm).ethogram('explain farm --tick 3 --creature b');
  expect([status, stderr]).toEqual([2, expect.stringContaining('There are a (goat).')]);
}, 60_000);

it("explains a step of a recording, and points there when asked for a scenario's world", async () => {
  const text = readFileSync(new URL('../../../tools/test/debug/format-2.recording.json', import.meta.url), 'utf8');
  const scenario = { id: 'calm', world: 'field', for: 1, expect: [{ who: 'a', exists: true }] };
  const { ethogram, json } = workspace({ ...farm, 'farm/scenarios/calm.json': scenario, 'bug.json': text });
  const [answer, refusal] = await Promise.all([
    json('explain bug.json --creature 1 --tick 3'),
    ethogram('explain farm --world farm:scenarios/calm --creature a --tick 1'),
  ]);
  expect(answer).toMatchObject({ status: 0, tick: 3, creature: 1 });
  expect(refusal).toMatchObject({ status: 2, stderr: expect.stringContaining('give the recording') });
});

it('replays a recording to its hash, and fails if the run comes out otherwise', async () => {
  const { ethogram, json, read, write } = workspace(farm);
  await ethogram('explain farm --tick 12 --creature a --set goat.frightTime=5 --record bug.json');
  const { hash } = await json('run farm --ticks 12 --set goat.frightTime=5');
  expect(await json('replay bug.json --creature a')).toMatchObject({
    status: 0,
    hash,
    matches: true,
    explanation: { tick: 12, to: ['fleeing'] },
  });

  write({ 'other.json': read('bug.json').replace('0.125', '0.11'), 'cut.json': read('bug.json').slice(0, 99) });
  expect(await ethogram('replay other.json')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('was recorded'),
  });
  expect(await ethogram('replay cut.json')).toMatchObject({ status: 1, stderr: expect.stringContaining('cut off') });
}, 60_000);

it("replays a game's recording with the answers of its words, and without --words", async () => {
  const text = readFileSync(new URL('../../../tools/test/debug/format-2.recording.json', import.meta.url), 'utf8');
  const { status, stdout } = await workspace({ 'bug.json': text }).ethogram(
    'replay bug.json --creature 1 --tick 3 --full',
  );
  expect([status, stdout]).toEqual([0, expect.stringContaining('The hash matches')]);
  // The game's word gave the number of the step.
  expect(stdout).toContain("heard('bell', vec(n, 1), self) 3");
}, 60_000);

// Release 05f2199 made these recordings.
const sample = (name) => readFileSync(new URL(`samples/${name}.recording.json`, import.meta.url), 'utf8');

it.each([
  ['cornered', 'stepAway()'],
  ['world-formula', 'needs.world'],
])('names the corrected result that the old recording "%s" meets', async (name, cause) => {
  const { ethogram } = workspace({ 'old.json': sample(name) });
  const { status, stdout } = await ethogram('replay old.json');
  expect(status).toBe(1);
  expect(stdout).toContain('an earlier Ethogram recorded it');
  expect(stdout).toContain(cause);
});

it('blames no correction that the run does not meet, or that its release had already', async () => {
  const changed = (name, keys) => JSON.stringify({ ...JSON.parse(sample(name)), ...keys });
  const { ethogram } = workspace({
    'whole.json': sample('not-cornered'),
    'edited.json': changed('not-cornered', { tick: 2 }),
    'recent.json': changed('cornered', { revision: 1 }),
  });
  expect((await ethogram('replay whole.json')).status).toBe(0);
  for (const file of ['edited.json', 'recent.json'])
    expect((await ethogram(`replay ${file}`)).stdout).toContain('The file was changed');
});
