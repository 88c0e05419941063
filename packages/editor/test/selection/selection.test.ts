import { expect, test } from 'vitest';
import { critter, pack } from '../../../../test/support/harness.ts';
import { openSession, settle } from '../open-session.ts';

/** The critter 1 is selected, and the moth 2 goes in the first step. */
async function withMoth() {
  const files = {
    'behaviors/moth.json': { id: 'moth', tick: 'remove(self)' },
    'species/moth.json': { id: 'moth', behavior: 'moth' },
  };
  const spawn = [{ species: 'critter' }, { species: 'moth' }];
  const session = await openSession([pack(critter({ initial: 'idle', states: { idle: {} } }, { spawn }, files))]);
  expect(session.selection.getState()).toMatchObject({ creature: 1, species: 'test:critter' });
  return session;
}

test('a creature that goes while it is selected leaves its species', async () => {
  const session = await withMoth();
  session.selection.selectCreature(2);
  await settle(session);
  await session.controls.step();
  await settle(session);
  expect(session.selection.getState()).toMatchObject({ creature: 2, species: 'test:moth' });
});

test.each(['test:moth', undefined])(
  "one that is gone has the species given, %s, and never another's",
  async (given) => {
    const session = await withMoth();
    await session.controls.step();
    session.selection.selectCreature(2, given);
    await settle(session);
    expect(session.selection.getState()).toMatchObject({ creature: 2, species: given });
  },
);

test('in another world that stands still, a creature with the same id has its own species', async () => {
  const files = {
    'species/cub.json': { id: 'cub', extends: 'critter' },
    'worlds/den.json': { id: 'den', space: { type: 'none' }, spawn: [{ species: 'cub' }] },
  };
  const session = await openSession([pack(critter({}, {}, files))]);
  for (const [world, species] of Object.entries({ here: 'test:critter', den: 'test:cub' })) {
    await session.simulation.runWorld({ world });
    await settle(session);
    expect(session.selection.getState()).toMatchObject({ creature: 1, species });
  }
});
