import { createWorld } from '@ethogram/core';
import { paramInfo } from '@ethogram/tools/view';
import { expect, test } from 'vitest';
import { contentOf, farm, grazer, mistakes, mod } from '../../../../test/support/packs.ts';

const params = {
  ...grazer.params,
  speed: { default: 2, group: 'Moving' },
  likes: { default: { grass: 1 }, group: 'Food' },
  calls: { default: { alone: 'bleat' }, group: 'Voice' },
};
const grouped = (files = {}) => farm({ 'behaviors/grazer.json': { ...grazer, params }, ...files });
const goat = (keys) => ({ 'species/goat.json': { id: 'goat', behavior: 'grazer', ...keys } });
const paramOf = (name, ...packs) =>
  paramInfo(createWorld(contentOf(...packs), 'field'), 1).find((param) => param.name === name);
const escape = { params: { speed: { group: 'Escape' } } };

test('a new value keeps the group', () => {
  expect(paramOf('speed', grouped())).toMatchObject({ value: 4, group: 'Moving' });
});

test.each([
  ['a species', [grouped(goat(escape))]],
  ['a trait', [grouped({ ...goat({ traits: ['shy'] }), 'traits/shy.json': { id: 'shy', ...escape } })]],
  [
    'a child behavior',
    [grouped({ ...goat({ behavior: 'kid' }), 'behaviors/kid.json': { id: 'kid', extends: 'grazer', ...escape } })],
  ],
  ['a patch', [grouped(goat({})), mod('m', { 'behaviors/b.json': { patches: 'grazer', ...escape } })]],
])('%s changes the group and keeps the value', (_, packs) => {
  expect(paramOf('speed', ...packs)).toMatchObject({ value: 2, group: 'Escape' });
});

test.each([
  ['speed', { group: null }, 2, undefined],
  ['likes', { group: 'Diet' }, { grass: 1 }, 'Diet'],
  ['likes', { group: 3 }, { grass: 1, group: 3 }, 'Food'],
  ['calls', { group: 'hum' }, { alone: 'bleat', group: 'hum' }, 'Voice'],
  ['calls', { default: {}, group: 'Sound' }, { alone: 'bleat' }, 'Sound'],
])('setting %s to %j gives %j in the group %s', (name, setting, value, group) => {
  const param = paramOf(name, grouped(goat({ params: { [name]: setting } })));
  expect([param.value, param.group]).toEqual([value, group]);
});

test.each(['', ['Moving']])('%j is no group', (group) => {
  expect(mistakes(grouped(goat({ params: { speed: { group } } })))).toMatchObject([
    { severity: 'error', message: expect.stringContaining('group') },
  ]);
});

test('groups change nothing in a run', () => {
  const plain = {
    ...grazer,
    params: JSON.parse(JSON.stringify(params, (key, it) => (key === 'group' ? undefined : it))),
  };
  const [one, other] = [grouped(), farm({ 'behaviors/grazer.json': plain })].map((pack) => {
    const world = createWorld(contentOf(pack), 'field');
    world.step(10);
    return world.hash();
  });
  expect(one).toBe(other);
});
