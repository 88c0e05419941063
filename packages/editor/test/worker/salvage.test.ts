import { expect, test } from 'vitest';
import { pack } from '../../../../test/support/harness.ts';
import { addPacks, switchPack } from '../../src/workspace/add-pack.ts';
import { openSession, settle } from '../open-session.ts';

const counter = (id, rate, tick = 'total += rate') => ({ id, params: { rate }, vars: { total: 0 }, tick });
const broken = (id) => counter(id, 100, 'total += rat');

/** The goat of the hill counts by 1, and the carp of the pond by 2. */
const farm = (more = {}) =>
  pack({
    'behaviors/grazer.json': counter('grazer', 1),
    'behaviors/swimmer.json': counter('swimmer', 2),
    'species/goat.json': { id: 'goat', behavior: 'grazer' },
    'species/carp.json': { id: 'carp', behavior: 'swimmer' },
    'worlds/hill.json': { id: 'hill', step: '1s', spawn: [{ species: 'goat' }] },
    'worlds/pond.json': { id: 'pond', step: '1s', spawn: [{ species: 'carp' }] },
    ...more,
  });

const write = (session, files) =>
  session.workspace.transact(
    'Edit',
    Object.entries(files).map(([path, data]) => ({ pack: 'test', path, text: data && JSON.stringify(data) })),
  );
const standIns = ({ workspace }) =>
  workspace
    .getState()
    .standIns.map(({ path }) => path)
    .sort();
const worlds = ({ simulation }) => simulation.getState().content.worlds.map(({ id }) => id);

async function totalAfterStep(session, world) {
  await settle(session);
  if (world) await session.simulation.runWorld({ world });
  await session.controls.step();
  await settle(session);
  return session.simulation.getState().creature?.vars.total;
}

test.each([
  ['has a mistake', broken('swimmer')],
  ['is deleted, which shows as an error elsewhere', null],
])('while a file %s, its world runs on the last good text and the others follow edits', async (_, swimmer) => {
  const session = await openSession([farm()]);
  write(session, { 'behaviors/swimmer.json': swimmer });
  expect(await totalAfterStep(session)).toBe(1);
  write(session, { 'behaviors/grazer.json': counter('grazer', 10) });
  expect(await totalAfterStep(session)).toBe(11);
  session.workspace.undo();
  expect(await totalAfterStep(session)).toBe(12);
  expect(await totalAfterStep(session, 'pond')).toBe(2);
  expect(standIns(session)).toEqual(['behaviors/swimmer.json']);
  session.workspace.undo();
  await settle(session);
  expect(standIns(session)).toEqual([]);
});

test('a saved error stops only the worlds that need the file, and they start when it is mended', async () => {
  const session = await openSession([farm({ 'behaviors/swimmer.json': broken('swimmer') })]);
  expect(worlds(session)).toEqual(['test:hill']);
  write(session, { 'behaviors/grazer.json': counter('grazer', 10) });
  expect(await totalAfterStep(session)).toBe(10);
  await session.simulation.runWorld({ world: 'pond' });
  await settle(session);
  expect(session.simulation.getState().world).toBeUndefined();
  write(session, { 'behaviors/swimmer.json': counter('swimmer', 3) });
  expect(await totalAfterStep(session)).toBe(3);
});

test.each([
  ['behaviors/swimmer.json', broken('swimmer')],
  ['behaviors/swimmer.json', null],
  ['pack.json', { id: 'test' }],
])('of drafts that come back, a broken %s gives way to the saved one and the rest run', async (path, data) => {
  const restore = (session) => write(session, { [path]: data, 'behaviors/grazer.json': counter('grazer', 10) });
  const session = await openSession([farm()], { features: [{ startup: [restore] }] });
  expect([await totalAfterStep(session), await totalAfterStep(session, 'pond')]).toEqual([10, 2]);
  expect(standIns(session)).toEqual([path]);
});

test('a half-done rename does not take the running world away', async () => {
  const session = await openSession([farm()]);
  await totalAfterStep(session);
  write(session, { 'worlds/hill.json': null, 'worlds/peak.json': { id: 'hill', spawn: [{ species: 'gaot' }] } });
  expect(await totalAfterStep(session)).toBe(2);
});

test('a mod that breaks the pack under it waits, and other mods can be switched meanwhile', async () => {
  const session = await openSession([farm()]);
  const mod = (id, params) =>
    pack({ 'behaviors/grazer.json': { patches: 'test:grazer', params } }, id, { requires: { test: '*' } });
  const [fast] = addPacks(session.workspace, [mod('fast', { rate: 10 })]);
  expect(await totalAfterStep(session)).toBe(10);
  addPacks(session.workspace, [mod('careless', { rate: null })]);
  expect(await totalAfterStep(session)).toBe(20);
  switchPack(session.workspace, fast, false);
  expect(await totalAfterStep(session)).toBe(21);
});

test("an edit that is sound runs, though another file's mistake shows as an error in it", async () => {
  const goat = (rate) => ({ id: 'goat', behavior: 'grazer', params: { rate, bonus: 0 } });
  const grazer = (bonus) => ({ ...counter('grazer', 1), params: { rate: 1, [bonus]: 0 } });
  const session = await openSession([farm({ 'behaviors/grazer.json': grazer('bonus'), 'species/goat.json': goat(1) })]);
  write(session, { 'behaviors/grazer.json': grazer('bonuz') });
  expect(await totalAfterStep(session)).toBe(1);
  write(session, { 'species/goat.json': goat(10) });
  expect(await totalAfterStep(session)).toBe(11);
  write(session, { 'species/goat.json': goat(100), 'behaviors/swimmer.json': counter('swimmer', 3) });
  expect(await totalAfterStep(session)).toBe(111);
  expect(standIns(session)).toEqual(['behaviors/grazer.json']);
});
