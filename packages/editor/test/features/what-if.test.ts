import { expect, test } from 'vitest';
import { critter, pack } from '../../../../test/support/harness.ts';
import { debugOf, seek } from '../../src/features/debug/client.ts';
import { compare, followComparisons, keep, useWhatIf } from '../../src/features/debug/what-if-store.ts';
import { service } from '../../src/features/debug/worker.ts';
import { changeParam, followFiles } from '../../src/fields/write-param.ts';
import { openSession, settle } from '../open-session.ts';

const files = critter(
  { params: { rate: 1, bonus: 0 }, vars: { total: 0 }, tick: 'total += rate + bonus' },
  { spawn: [{ species: 'cub' }, { species: 'cub', traits: ['lazy'] }] },
  { 'species/cub.json': { id: 'cub', extends: 'critter' }, 'traits/lazy.json': { id: 'lazy', params: { rate: 0 } } },
);

async function open() {
  const session = await openSession([pack(files)], { services: { debug: service } });
  followComparisons(session);
  const param = async (subject, name) => (await session.controls.params(subject)).find((each) => each.name === name);
  return {
    session,
    param,
    async type(subject, name, value) {
      const { place } = await param(subject, name);
      changeParam(session, {}, place, value);
      await followFiles(session, place);
    },
    async ask(subject, key, value, from, steps) {
      const { params } = await debugOf(session).paramsAt(from, [subject]);
      const place = params.find(({ name }) => name === 'rate').places.find((each) => each.key === key);
      await compare(session, { name: 'rate', place, value, from, steps, creature: 1 });
      return useWhatIf.of(session).getState().answered;
    },
    async total(creature) {
      session.selection.selectCreature(creature);
      await settle(session);
      return session.simulation.getState().creature.vars.total;
    },
  };
}

test.each([
  // Two steps at the old rate, eight at the new, 100 set at step 4, and a bonus of 10 from step 6.
  ['test:critter', 'species/test:critter', [100 + 6 * 5 + 40, 40]],
  [2, 'trait/test:lazy', [100 + 6 + 40, 8 * 5 + 40]],
  [2, 'spawn/1', [100 + 6 + 40, 8 * 5 + 40]],
])('Keep gives the history that was compared, for %s at %s', async (subject, key, totals) => {
  const { session, type, ask, total } = await open();
  await session.controls.step(4);
  await session.controls.apply({ type: 'set', creature: 1, vars: { total: 100 } });
  await session.controls.step(2);
  await type(1, 'bonus', 10);
  await session.controls.step(2);

  const { question, result } = await ask(subject, key, 5, 2, 8);
  expect(result.hashes.changed).not.toBe(result.hashes.original);
  await keep(session, question);
  await session.controls.step(8);
  expect(await session.controls.hash()).toBe(result.hashes.changed);
  expect([await total(1), await total(2)]).toEqual(totals);
  for (const { value, written } of await session.controls.params(subject)) expect(value).toBe(written);
});

test('an override is lifted in the comparison as it is by Keep', async () => {
  const { session, ask, total } = await open();
  await session.controls.apply({ type: 'setParam', target: 'brain', name: 'rate', value: 7 });
  const { question, result } = await ask(1, 'species/test:cub', 2, 0, 3);
  await keep(session, question);
  await session.controls.step(3);
  expect([await session.controls.hash(), await total(1), await total(2)]).toEqual([result.hashes.changed, 6, 0]);
});

test('a result is stale after an edit, but not after a rewind, and is gone in another world', async () => {
  const { session, type, ask } = await open();
  await session.controls.step(4);
  await ask(1, 'species/test:cub', 2, 0, 3);
  await seek(session, 1);
  expect(useWhatIf.of(session).getState().isStale).toBe(false);
  await type(1, 'bonus', 1);
  expect(useWhatIf.of(session).getState().isStale).toBe(true);
  await session.controls.restart();
  expect(useWhatIf.of(session).getState().answered).toBeUndefined();
});

test('before an edit, a rewound world shows the old value, and takes the new one when it is typed again', async () => {
  const { session, param, type, total } = await open();
  await session.controls.step(6);
  await type(1, 'rate', 3);
  await seek(session, 2);
  expect(await param(1, 'rate')).toMatchObject({ value: 1, written: 3 });
  await type(1, 'rate', 3);
  await session.controls.step();
  expect(await total(1)).toBe(2 + 3);
});
