import { Timeline } from '@ethogram/tools/debug';
import { describe, expect, test } from 'vitest';
import { critter, pack } from '../../../../test/support/harness.ts';
import { service as debug } from '../../src/features/debug/worker.ts';
import { erase, paint, placeObstacle, placeSpawn } from '../../src/features/world-editing/actions.ts';
import { service } from '../../src/features/world-editing/worker.ts';
import { addEntry } from '../../src/workspace/list-text.ts';
import { residents } from '../../src/world/residents.ts';
import { openSession, settle } from '../open-session.ts';

const terrains = { open: {}, water: { passable: false } };
const tiles = { type: 'tiles', terrains, legend: { o: 'open', w: 'water' }, rows: ['oooo', 'ooow'] };
const ponds = { type: 'plane', size: [100, 100], obstacles: [{ id: 'ponds', count: 3, radius: [7, 12] }] };

async function open(world, files = {}) {
  let host;
  const services = { debug, 'world-editing': (given) => service((host = given)) };
  const session = await openSession([pack(critter({ vars: { size: 1 } }, world, files))], { services });
  await session.controls.restart({ world: 'here' });
  await settle(session);
  return {
    session,
    host,
    after: (edit) => Promise.resolve(edit).then(() => settle(session)),
    places: () => host.world.creatures().map(({ at }) => at.join()),
    toasts: () => session.messages.getState().toasts.map(({ text }) => text),
    written: () => JSON.parse(session.workspace.textOf({ pack: 'test', path: 'worlds/here.json' })),
  };
}

describe('a tool never makes an error', () => {
  test('water spares the places of spawns, territories and the script', async () => {
    const spawn = [{ species: 'critter', name: 'a', territory: [[0, 0], [1, 0]] }]; // prettier-ignore
    const { session, written, toasts } = await open({
      space: tiles,
      spawn,
      script: [{ tick: 9, to: 'a', at: [2, 0] }],
    });
    await paint(
      session,
      [0, 1, 2, 3].map((x) => [x, 0]),
      'water',
    );
    expect(written().space.rows).toEqual(['ooow', 'ooow']);
    expect(toasts()).toEqual([expect.stringContaining('Spared 3 tiles')]);
  });

  const spawn = [{ species: 'critter', at: [2, 1] }];
  test.each([
    ['worlds/child.json', { id: 'child', extends: 'here', spawn }],
    [
      'scenarios/trial.json',
      { id: 'trial', world: 'here', spawn, for: 1, expect: [{ who: 'critter', holds: 'size == 1' }] },
    ],
  ])('a stroke that would break %s is refused', async (path, file) => {
    const { session, toasts } = await open({ space: tiles }, { [path]: file });
    await paint(session, [[2, 1]], 'water');
    expect(session.workspace.getState().past).toEqual([]);
    expect(toasts()).toEqual([expect.stringContaining(`not done, as it would break ${path}`)]);
  });

  test('a spawn that the script names is not erased, and none is placed on water', async () => {
    const named = [{ ...spawn[0], name: 'a' }];
    const { session, toasts } = await open({
      space: tiles,
      spawn: named,
      script: [{ tick: 9, to: 'a', remove: true }],
    });
    await erase(session, [2, 1], 0.5);
    await placeSpawn(session, 'test:critter', [3, 1]);
    expect(session.workspace.getState().past).toEqual([]);
    expect(toasts()).toEqual([expect.stringContaining('would break worlds/here.json'), 'Nobody can start on water.']);
  });
});

test('a spawn beside a pond leaves the ponds where they are, in the same step of undo', async () => {
  const { session, after, written } = await open({ space: ponds });
  const obstacles = () => session.simulation.getState().ground.obstacles.flatMap(Object.values);
  const before = obstacles();
  const [x, y, radius] = before;
  await after(placeSpawn(session, 'test:critter', [x + radius * 1.1, y]));
  expect(written().spawn).toHaveLength(2);
  expect(obstacles()).toEqual(before.map((length) => expect.closeTo(length, 0.9)));
  await after(session.workspace.undo());
  expect(written().space).toEqual(ponds);
});

describe('a spawn takes its creature with it', () => {
  test('through undo and redo, wherever it has gone, and the run replays', async () => {
    const { session, host, after, places } = await open({ space: tiles, spawn: [{ species: 'critter', at: [0, 0] }] });
    await after(placeSpawn(session, 'test:critter', [2, 0]));
    expect(places()).toEqual(['0,0', '2,0']);
    await session.simulation.act({ type: 'place', creature: 2, at: [0, 1] });
    await session.simulation.act({ type: 'place', creature: 1, at: [2, 0] });
    await session.controls.step(2);
    await after(session.workspace.undo());
    expect(host.world.creatures().map(({ id }) => id)).toEqual([1]);
    await after(session.workspace.redo());
    expect(places()).toEqual(['2,0', '2,0']);
    const recording = await session.worker.service('debug').recording();
    expect(Timeline.open(recording).seek(2).hash()).toBe(host.world.hash());
  });

  test('when it is erased, and brings it back as the entry describes it', async () => {
    const entry = { species: 'critter', at: [1, 0], count: '=1 + 1', vars: { size: '=2 * 3' } };
    const { session, host, after, places } = await open({
      space: tiles,
      spawn: [{ species: 'critter', at: [0, 0] }, entry],
    });
    await after(erase(session, [1, 0], 0.5));
    expect(places()).toEqual(['0,0']);
    await after(session.workspace.undo());
    expect(host.world.creatures().map(({ vars }) => vars.size)).toEqual([1, 6, 6]);
  });

  test('also when the run goes on from before it was placed', async () => {
    const { session, after, places } = await open({ space: tiles, spawn: [{ species: 'critter', at: [0, 0] }] });
    await session.controls.step(3);
    await after(placeSpawn(session, 'test:critter', [2, 0]));
    await session.worker.service('debug').seek(1);
    expect(places()).toEqual(['0,0']);
    await session.simulation.act({ type: 'spawn', options: { species: 'critter', at: [1, 1] } });
    expect(places()).toEqual(['0,0', '2,0', '1,1']);
    await after(session.workspace.undo());
    expect(places()).toEqual(['0,0', '1,1']);
  });

  test('but one with no place waits for a restart, which the page is told', async () => {
    const { session, after, places } = await open({ space: tiles, spawn: [{ species: 'critter', at: [0, 0] }] });
    const told = [];
    session.worker.onMessage('world-editing.waiting', (species) => told.push(species));
    const file = { pack: 'test', path: 'worlds/here.json' };
    const add = (text) => addEntry(text, ['spawn'], { species: 'critter', count: 3 });
    await after(session.workspace.editFile('Add', file, add));
    await after(paint(session, [[2, 0]], 'water'));
    expect([places(), told]).toEqual([['0,0'], [['test:critter']]]);
  });

  test('in a world without space', async () => {
    const { session, host, after } = await open({});
    await after(placeSpawn(session, 'test:critter', [0, 0]));
    expect(host.world.creatures()).toHaveLength(2);
    await after(session.workspace.undo());
    expect(host.world.creatures().map(({ name }) => name)).toEqual(['a']);
  });

  test('when it is given another species, and that is undone', async () => {
    const world = { space: tiles, spawn: [{ species: 'critter', at: [1, 0] }] };
    const { session, host, after } = await open(world, { 'species/cub.json': { id: 'cub', extends: 'critter' } });
    const living = () => host.world.creatures().map(({ species }) => species);
    const file = { pack: 'test', path: 'worlds/here.json' };
    await after(session.workspace.editFile('Swap', file, (text) => text.replace('"critter"', '"cub"')));
    expect(living()).toEqual(['test:cub']);
    await after(session.workspace.undo());
    expect(living()).toEqual(['test:critter']);
  });

  test('but one that is given another place keeps the creature it has', async () => {
    const { session, after, places } = await open({ space: tiles, spawn: [{ species: 'critter', at: [0, 0] }] });
    const file = { pack: 'test', path: 'worlds/here.json' };
    await after(session.workspace.editFile('Move', file, (text) => text.replace(/"at": \[[^\]]*]/, '"at": [1, 1]')));
    expect(places()).toEqual(['0,0']);
    await after(erase(session, [1, 1], 0.5));
    expect(places()).toEqual([]);
  });
});

describe('ground that is free again is given back', () => {
  const territory = [[0, 0], [1, 0], [2, 0]]; // prettier-ignore
  const world = { space: tiles, spawn: [{ species: 'critter', at: [0, 1] }] };
  const settler = { type: 'spawn', options: { species: 'critter', territory } };

  test('stroke by stroke, and the run replays', async () => {
    const { session, host, after, places } = await open(world);
    await session.simulation.act(settler);
    const held = () => host.world.get(2).territory;
    await after(paint(session, [[0, 0]], 'water'));
    await session.controls.step(2);
    await after(paint(session, [[2, 0]], 'water'));
    expect(held()).toEqual([[1, 0]]);
    await after(session.workspace.undo());
    expect(held()).toEqual(territory.slice(1));
    await after(session.workspace.undo());
    expect([held(), places()[1]]).toEqual([territory, '0,0']);
    const recording = await session.worker.service('debug').recording();
    expect(Timeline.open(recording).seek(2).hash()).toBe(host.world.hash());
  });

  test('but one that has moved on stays where it is', async () => {
    const spawn = [{ species: 'critter', at: [50, 50], count: 2 }];
    const { session, after, places } = await open({ space: { ...ponds, obstacles: [] }, spawn });
    await after(placeObstacle(session, [52, 50], 9));
    expect(places()).not.toContain('50,50');
    await session.simulation.act({ type: 'place', creature: 2, at: [5, 5] });
    await after(session.workspace.undo());
    expect(places()).toEqual(['50,50', '5,5']);
  });

  test('and no territory can be given that is empty or under water', async () => {
    const { session, host } = await open(world);
    await session.simulation.act(settler);
    const give = (list) => () => host.apply({ type: 'territory', creature: 2, tiles: list });
    expect(give([])).toThrow('at least one tile');
    expect(give([[3, 1]])).toThrow('water');
    expect(host.world.get(2).territory).toEqual(territory);
  });
});

test('a reload names those that it moves', async () => {
  const spawn = [
    { species: 'critter', name: 'pip', at: [50, 50] },
    { species: 'critter', at: [51, 50], count: 5 },
  ];
  const { session, after, toasts } = await open({ space: { ...ponds, obstacles: [] }, spawn });
  await after(placeObstacle(session, [50, 50], 9));
  expect(toasts()).toContain(
    'pip was moved to a free place, as the plane has changed. The same goes for critter 2, critter 3, critter 4, and 2 more.',
  );
});

test('only species that can live in the world are offered', async () => {
  const { session } = await open(
    { space: ponds },
    {
      'behaviors/tiled.json': { id: 'tiled', tick: 'travel(tile(), 1)' },
      'species/walker.json': { id: 'walker', behavior: 'tiled' },
      'behaviors/nest.json': { id: 'nest', tick: "spawn('walker')" },
      'species/nest.json': { id: 'nest', behavior: 'nest' },
    },
  );
  expect(residents(session).map(({ id }) => id)).toEqual(['test:critter']);
});
