import { Timeline } from '@ethogram/tools/debug';
import { expect, test } from 'vitest';
import { critter, pack } from '../../../../test/support/harness.ts';
import { debugOf, seek } from '../../src/features/debug/client.ts';
import { compare, followComparisons, keep, useWhatIf } from '../../src/features/debug/what-if-store.ts';
import { service as debug } from '../../src/features/debug/worker.ts';
import { erase } from '../../src/features/world-editing/actions.ts';
import { service } from '../../src/features/world-editing/worker.ts';
import { changeParam, followFiles } from '../../src/fields/write-param.ts';
import { openSession, settle } from '../open-session.ts';

/** Three entries count by 2, 3 and 4. The first is erased after step 4. */
async function afterErasing() {
  const spawn = [2, 3, 4].map((rate) => ({ species: 'critter', at: [rate, rate], params: { rate } }));
  const files = critter(
    { params: { rate: 1, bonus: 0 }, vars: { total: 0 }, tick: 'total += rate + bonus' },
    { space: { type: 'plane', size: [10, 10] }, spawn },
  );
  let host;
  const services = { debug, 'world-editing': (given) => service((host = given)) };
  const session = await openSession([pack(files)], { services });
  followComparisons(session);
  await session.controls.step(4);
  await erase(session, [2, 2], 0.5);
  await settle(session);
  const param = async (creature, name) => (await session.controls.params(creature)).find((it) => it.name === name);
  return {
    session,
    param,
    async type(creature, name, value) {
      const { place } = await param(creature, name);
      changeParam(session, {}, place, value);
      await followFiles(session, place);
    },
    totals: () => host.world.creatures().map(({ vars }) => vars.total),
    written: () =>
      JSON.parse(session.workspace.textOf({ pack: 'test', path: 'worlds/here.json' })).spawn.map((it) => it.params),
  };
}

test('What if reaches the same entry before and after another was erased', async () => {
  const { session, totals, written } = await afterErasing();
  await session.controls.step(2);
  const { place } = (await debugOf(session).paramsAt(2, [2])).params.find(({ name }) => name === 'rate');
  await compare(session, { name: 'rate', place, value: 100, from: 2, steps: 8, creature: 2 });
  const { question, result } = useWhatIf.of(session).getState().answered;
  await keep(session, question);
  await session.controls.step(8);
  expect(written()).toEqual([{ rate: 100 }, { rate: 4 }]);
  expect(totals()).toEqual([2 * 3 + 8 * 100, 10 * 4]);
  expect(await session.controls.hash()).toBe(result.hashes.changed);
});

test.each([[2], [4]])('an edit after step %i reaches its entry, and the run replays', async (step) => {
  const { session, type, totals, written } = await afterErasing();
  await seek(session, step);
  await type(2, 'rate', 100);
  await session.controls.step();
  expect(written()).toEqual([{ rate: 100 }, { rate: 4 }]);
  expect(totals()).toEqual([step * 3 + 100, (step + 1) * 4]);
  const replayed = Timeline.open(await debugOf(session).recording()).seek(step + 1);
  expect(replayed.hash()).toBe(await session.controls.hash());
});

test('a world that was rewound past both an erasure and an edit shows what the files give its creature', async () => {
  const { session, type, param } = await afterErasing();
  await type(2, 'rate', 100);
  await seek(session, 2);
  expect(await param(2, 'rate')).toMatchObject({ value: 3, written: 100, place: { key: 'spawn/0' } });
});

test('an edit for a creature that an undo brought back goes to its entry, and a restart applies it', async () => {
  const { session, type, param, totals, written } = await afterErasing();
  session.workspace.undo();
  await settle(session);
  await type(4, 'rate', 50);
  await type(4, 'rate', 100);
  expect(written()).toEqual([{ rate: 100 }, { rate: 3 }, { rate: 4 }]);
  expect(await param(4, 'rate')).toMatchObject({ value: 2, given: true, place: { value: 100, decides: false } });
  await session.controls.restart();
  await session.controls.step();
  expect(totals()).toEqual([100, 3, 4]);
});
