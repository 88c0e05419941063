import { createWorld } from '@ethogram/core';
import { loadContent } from '@ethogram/core/node';
import { chartInfo, chartParams, readGauges } from '@ethogram/tools/view';
import { describe, expect, test } from 'vitest';
import { contentOf, critter, start } from '../../../../test/support/harness.ts';

const declared = {
  params: { low: 1, high: 5, sight: 10, gain: 2, nap: 3 },
  vars: { energy: 4, friend: { type: 'creature', of: 'brain' } },
  formulas: { tired: 'energy < limit', limit: 'low * 2', weary: 'energy < low' },
  senses: { company: { of: 'brain', within: 'sight', where: 'it.energy > high' } },
  routines: { eat: 'energy += gain' },
  initial: 'awake',
};
const plane = { space: { type: 'plane', size: [100, 100] } };
const filesWith = (awake, world = {}) =>
  critter({ ...declared, states: { awake, asleep: {} } }, { ...plane, ...world });
const to = (guard, more = {}) => ({ guard, target: 'asleep', ...more });

describe('the parameters of a transition', () => {
  test.each([
    ['a guard', { tick: to('energy < low') }, ['low'], []],
    ['formulas within formulas', { tick: to('tired') }, ['low'], []],
    ['a sense', { tick: to('any(company)') }, ['high', 'sight'], []],
    ['a routine', { tick: to('tired', { actions: 'eat()' }) }, ['low'], ['gain']],
    ['an enclosing rule', { tick: { guard: 'energy < high', actions: [to('tired')] } }, ['high', 'low'], []],
    ['a let', { tick: ['let a = high', 'let b = a + 1', 'let c = gain', to('energy > b')] }, ['high'], []],
    ['a delay', { after: { nap: 'asleep' } }, ['nap'], []],
    ['the guards before an otherwise', { on: { dusk: [to('tired'), { target: 'asleep' }] } }, ['low'], []],
    [
      'its own, and not those of another',
      { tick: to('friend != null && friend.tired && friend.high > self.nap') },
      ['nap'],
      [],
    ],
  ])('are found through %s', (_, awake, deciding, others) => {
    const uses = chartParams(contentOf(filesWith(awake)), 'test:brain').transitions.at(-1);
    expect(uses.deciding.toSorted()).toEqual(deciding);
    expect(uses.all.toSorted()).toEqual([...deciding, ...others].toSorted());
  });
});

test('a state reads what its actions and transitions do, and what the states inside it do', () => {
  const content = contentOf(
    filesWith({ exit: 'eat()', tick: to('tired'), initial: 'idle', states: { idle: { entry: 'energy = high' } } }),
  );
  const { states } = chartParams(content, 'test:brain');
  const named = chartInfo(content, 'brain').states.map(({ path, index }) => [path, states[index].all.toSorted()]);
  expect(Object.fromEntries(named)).toMatchObject({
    awake: ['gain', 'high', 'low'],
    'awake.idle': ['high'],
    asleep: [],
  });
  expect(states[1].own.toSorted()).toEqual(['gain', 'low']);
});

describe('a gauge', () => {
  test.each([
    ['energy < low', [{ param: 'low', label: 'energy', value: 4 }]],
    ['high <= energy || energy > high', [{ param: 'high', label: 'energy', value: 4 }]],
    ['weary', [{ param: 'low', label: 'energy', value: 4 }]],
    ['(energy + 1) * 2 > high', [{ param: 'high', label: '(energy + 1) * 2', value: 10 }]],
    ['friend != null && distance(friend) < sight', [{ param: 'sight', label: 'distance(friend)', value: undefined }]],
    ['low > 0 && limit < high', []],
    ['random(0, 9) < low', []],
    ['any(company, distance(it) < low)', []],
  ])('of the guard %s is %j', (guard, gauges) => {
    expect(readGauges(start(filesWith({ tick: to(guard) })).world, 1)).toEqual(gauges);
  });

  test('of the time in a state has a value only in that state', () => {
    const { world } = start(filesWith({ tick: to('stateTime >= nap') }));
    world.step(2);
    expect(readGauges(world, 1)).toEqual([{ param: 'nap', label: 'stateTime', value: 2 }]);
    world.step(2);
    expect(readGauges(world, 1)).toEqual([{ param: 'nap', label: 'stateTime', value: undefined }]);
  });

  test('leaves each shipped world as it would have been', async () => {
    const content = await loadContent(['content']);
    for (const id of content.worlds) {
      const [watched, left] = [createWorld(content, id), createWorld(content, id)];
      let read = 0;
      for (let round = 0; round < 10; round++) {
        for (const creature of watched.creatures()) read += readGauges(watched, creature.id).length;
        for (const world of [watched, left]) world.step(20);
      }
      expect(read).toBeGreaterThan(0);
      expect(watched.hash()).toBe(left.hash());
    }
  }, 30_000);
});
