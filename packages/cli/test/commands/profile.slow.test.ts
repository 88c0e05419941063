import { expect, test } from 'vitest';
import { farm, workspace } from '../command.ts';

test('it ranks with places, and each table adds up to the whole', async () => {
  const { status, stdout } = await workspace(farm).ethogram('profile farm --ticks 15 --seed 7 --top 3');
  const [title, ...tables] = stdout.trimEnd().split('\n\n');
  expect([status, title]).toEqual([0, expect.stringMatching(/^farm:field, seed 7: 15 steps, \d+ operations a step/)]);
  expect(tables[0]).toMatch(/% +\d+ +goat +\d+ +farm.species.goat\.json:1\n/);
  expect(tables[2]).toMatch(/\(\d+ more\)$/);
  for (const table of tables) {
    const shares = Array.from(table.matchAll(/^ *([\d.]+)%/gm), ([, share]) => Number(share));
    expect(shares.reduce((a, b) => a + b)).toBeCloseTo(100, 0);
  }
});

test('--json has every row, and goes on from a save', async () => {
  const { json, ethogram } = workspace(farm);
  await ethogram('run farm --ticks 5 --save early.json');
  const profile = await json('profile farm --load early.json --for 4min');
  expect(profile).toMatchObject({ status: 0, world: 'farm:field', from: 5, steps: 4, faults: [] });
  expect(profile.states.map(({ state }) => state).filter(Boolean)).toEqual(['grazing']);
  // One for the item, and one for each of its five names, numbers and operators, in each of four steps.
  expect(profile.rules.find(({ text }) => text === 'hunger -= 0.25 * dt')).toMatchObject({
    work: 24,
    share: 24 / profile.work,
    at: { pack: 'farm', file: 'behaviors/grazer.json' },
  });
});

test('a fault is shown, since a frozen creature costs nothing, and no steps give no tables', async () => {
  const { ethogram } = workspace(farm);
  const faulty = await ethogram('profile farm --ticks 3 --set goat.share=0');
  expect(faulty).toMatchObject({ status: 1, stderr: expect.stringContaining('1 fault.') });
  expect((await ethogram('profile farm --ticks 0')).stdout).toBe(
    'farm:field, seed 1: 0 steps, with no work to rank.\n',
  );
});

test.for(['run', 'profile', 'check'])('%s takes the limits of a game', async (command) => {
  const { ethogram } = workspace(farm);
  const limit = command === 'check' ? 'workPerLoad' : 'workPerStep';
  const { status, stdout, stderr } = await ethogram(`${command} farm --limit ${limit}=100`);
  expect([status, stdout + stderr]).toEqual([1, expect.stringContaining(`"${limit}"`)]);
  expect(await ethogram(`${command} farm --limit work=100`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('workPerStep'),
  });
});
