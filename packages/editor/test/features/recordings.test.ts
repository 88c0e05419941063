import { createWorld } from '@ethogram/core';
import { Timeline } from '@ethogram/tools/debug';
import { expect, test } from 'vitest';
import { contentOf, critter, pack } from '../../../../test/support/harness.ts';
import { debugOf } from '../../src/features/debug/client.ts';
import { closeRecording, followReplays, openRecording, useRecording } from '../../src/features/debug/recordings.ts';
import { service } from '../../src/features/debug/worker.ts';
import { carryOver } from '../../src/workspace/recorded-packs.ts';
import { openSession, settle } from '../open-session.ts';

const path = 'behaviors/brain.json';
const open = (params, id = 'test') =>
  openSession([pack(critter({ params, vars: { total: 0 }, tick: 'total += rate' }), id)], {
    services: { debug: service },
    features: [{ startup: [followReplays] }],
  });
const ownParams = ({ workspace }) => JSON.parse(workspace.packs[0].files[path]).params;
const switches = ({ workspace }) => workspace.packs.map(({ enabled }) => enabled);

async function record(params) {
  const session = await open(params);
  await session.simulation.runWorld({ seed: 7 });
  await session.controls.step(2);
  return debugOf(session).recording();
}

/** Opens a recording of `rate` 1 and `limit` 1, and sets its `rate` to 5. */
async function editRecording(session) {
  await openRecording(session, await record({ rate: 1, limit: 1 }));
  const file = session.workspace.fileAt({ pack: 'test', file: path });
  session.workspace.editFile('Faster', file, (text) => text.replace('"rate": 1', '"rate": 5'));
  await settle(session);
}

test.each([
  ['going back', closeRecording],
  ['Restart', (session) => session.controls.restart()],
  ['another recording', async (session) => openRecording(session, await record({ rate: 3, limit: 3 }))],
])("edits to a recording's packs are carried over at %s, as one step of undo", async (_, leave) => {
  const session = await open({ rate: 1, limit: 9 });
  await editRecording(session);
  await leave(session);
  await expect.poll(() => ownParams(session)).toEqual({ rate: 5, limit: 9 });
  session.workspace.undo();
  expect(ownParams(session)).toEqual({ rate: 1, limit: 9 });
});

test('an edit to a value that differs in the own packs waits for a choice', async () => {
  const session = await open({ rate: 2, limit: 9 });
  await editRecording(session);
  await closeRecording(session);
  expect([ownParams(session), switches(session)]).toEqual([{ rate: 2, limit: 9 }, [true, false]]);
  carryOver(session, session.workspace.packs[1], { overrule: true });
  expect([ownParams(session), switches(session)]).toEqual([{ rate: 5, limit: 9 }, [true]]);
});

test('edits to a pack that the designer does not have are kept, switched off', async () => {
  const session = await open({ rate: 1, limit: 1 }, 'other');
  await editRecording(session);
  await closeRecording(session);
  expect([ownParams(session).rate, switches(session)]).toEqual([1, [true, false]]);
  expect(session.workspace.packs[1].files[path]).toContain('"rate": 5');
});

test('Restart leaves a recording, and keeps its seed', async () => {
  const session = await open({ rate: 1 });
  await openRecording(session, await record({ rate: 1 }));
  await settle(session);
  expect(useRecording.of(session).getState().opened.matches).toBe(true);
  await session.controls.restart();
  await settle(session);
  expect(useRecording.of(session).getState().opened).toBeUndefined();
  expect(session.simulation.getState()).toMatchObject({ tick: 0, seed: 7 });
});

function recordedWith(limits, files) {
  const timeline = new Timeline(createWorld(contentOf(files, { limits }), 'here'));
  timeline.step(2);
  return timeline.recording();
}

test('a recording replays on its own small budget, and one with none opens unasked while it needs no more', async () => {
  const session = await open({ rate: 1 });
  const files = critter({ vars: { n: 0 }, tick: 'n += count(all)', senses: { all: {} } }, crowdOf(100));
  const { budgets: _, ...old } = recordedWith({}, files);
  const tight = recordedWith({ workPerStep: 20_000 }, files);
  expect(tight.hash).not.toBe(old.hash);
  for (const recording of [tight, old]) {
    await openRecording(session, recording);
    expect(useRecording.of(session).getState()).toMatchObject({ opened: { matches: true }, costly: undefined });
  }
});

const crowdOf = (count) => ({ spawn: [{ species: 'critter', count }] });

test('a recording that needs more than a default budget is replayed only once the designer agrees', async () => {
  const session = await open({ rate: 1 });
  // Each of 400 creatures pays for 399 others at about 4,000 operations each, though `&&` spares nearly all of them.
  const costly = `false && ${Array(40).fill('heavy').join(' + ')} > 0`;
  const behavior = {
    vars: { n: 0 },
    formulas: { heavy: Array(50).fill('n').join(' + ') },
    senses: { all: { where: costly } },
    tick: 'n += count(all)',
  };
  const { budgets: _, ...old } = recordedWith({ workPerStep: Infinity }, critter(behavior, crowdOf(400)));
  await openRecording(session, old);
  const asked = useRecording.of(session).getState();
  expect(asked).toMatchObject({ opened: undefined, costly: { budget: 'workPerStep' } });
  await asked.costly.replay();
  expect(useRecording.of(session).getState()).toMatchObject({ opened: { matches: true }, costly: undefined });
});
