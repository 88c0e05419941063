import { expect, test } from 'vitest';
import { critter, pack } from '../../../../test/support/harness.ts';
import { service as debug } from '../../src/features/debug/worker.ts';
import { serviceOf, sessionStore } from '../../src/session/parts.ts';
import { openSession, settle } from '../open-session.ts';

const counter = pack(critter({ params: { rate: 1 }, vars: { total: 0 }, tick: 'total += rate' }));

test('two sessions share no file, world, selection or message', async () => {
  const [one, other] = [await openSession([counter]), await openSession([counter])];
  const path = Object.keys(counter.files).find((each) => each.startsWith('behaviors/'));
  one.workspace.editFile('Faster', { pack: counter.name, path }, (text) => text.replace(/"rate": ?1/, '"rate": 10'));
  await settle(one);
  await Promise.all([one.controls.step(2), other.controls.step(3)]);
  await Promise.all([settle(one), settle(other)]);
  expect([one, other].map(({ simulation }) => simulation.getState().creature.vars.total)).toEqual([20, 3]);
  expect([one, other].map(({ workspace }) => workspace.getState().past.length)).toEqual([1, 0]);

  one.selection.selectCreature(undefined);
  await one.simulation.act({ type: 'remove', creature: 99 });
  expect([one, other].map(({ selection }) => selection.getState().creature)).toEqual([undefined, 1]);
  expect([one, other].map(({ messages }) => messages.getState().toasts.length)).toEqual([1, 0]);
});

test('the world takes a typed number whole, and none of its beginnings', async () => {
  const session = await openSession([counter]);
  const file = { pack: counter.name, path: Object.keys(counter.files).find((each) => each.startsWith('behaviors/')) };
  const taken = [];
  session.workspace.subscribe(({ good }, before) => {
    if (good !== before.good) taken.push(JSON.parse(session.workspace.textOf(file, good)).params.rate);
  });
  for (const digit of '25') {
    session.checker.expectMoreTyping();
    session.workspace.editFile('Type', file, (text) => text.replace(/"rate": ?\d+/, `$&${digit}`));
  }
  await settle(session);
  expect(taken).toEqual([125]);
});

test("a feature's store exists once for each session", async () => {
  const useTally = sessionStore(() => ({ count: 0 }));
  const [one, other] = [await openSession([counter]), await openSession([counter])];
  useTally.of(one).setState({ count: 5 });
  expect([one, other].map((session) => useTally.of(session).getState().count)).toEqual([5, 0]);
});

test("packs are checked, and their recordings replayed, with the game's limits", async () => {
  // By default, a list may hold 1,000 items.
  const hoarder = pack(critter({ vars: { nuts: { type: 'list', items: 'number', capacity: 1001, initial: [] } } }));
  const usual = await openSession([hoarder]);
  expect(usual.workspace.getState().diagnostics).toMatchObject([{ code: 'limit' }]);

  const raised = await openSession([hoarder], { limits: { capacity: 1001 }, services: { debug } });
  expect(raised.workspace.getState().diagnostics).toEqual([]);
  await raised.controls.step(2);
  const debugging = serviceOf('debug')(raised);
  expect(await debugging.replay(await debugging.recording())).toMatchObject({ matches: true });
});
