import { createWorld, loadWorld } from 'ethogram';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { contentOf, mapOf, scene } from './tundra-scene.ts';
import { trials } from '../support/trials.ts';

it('sees wolves make a kill within three days on its default seed', () => {
  const world = createWorld(contentOf({}), 'tundra');
  let killer;
  world.on('emit', ({ event, species }) => event === 'kill' && (killer = species));
  while (!killer && world.tick < world.stepsIn('3d')) world.step();
  expect(killer).toBe('wildlife:wolf');
});

it('can be extended with a map, a script and any starting state, and needs no player', () => {
  const states = {
    caribou: ['resting', 'grazing', 'fleeing'],
    wolf: ['resting', 'patrolling', 'hunting', 'feeding'],
    bear: ['resting', 'foraging', 'patrolling', 'charging', 'feeding'],
  };
  const content = contentOf({
    ...mapOf(['oooo', 'ffff']),
    vars: { night: true },
    spawn: Object.entries(states).flatMap(([species, all]) => all.map((state) => ({ species, state, members: 2 }))),
    script: Object.keys(states).map((to) => ({ tick: 3, to, event: 'threat' })),
  });
  const world = createWorld(content, 'scene');
  const heard = [];
  world.on('*', ({ type }) => heard.push(type));
  world.step(3);
  expect(world.creatures('bear').map((bear) => bear.states[0])).toEqual(Array(5).fill('patrolling'));
  world.step(100);
  expect(heard.filter((type) => type === 'fault' || type === 'warning')).toEqual([]);
  expect(world.vars.night).toBe(true);
});

it.each([
  ['a move', ({ pack }) => pack.x === 0, 5],
  ['a hunt', ({ pack }) => pack.matches('hunting'), 0],
  ['a pursuit', ({ pack }) => pack.vars.pursuit === 'due', 0],
  ['an encounter', ({ bear }) => bear.vars.opponent !== null, 2],
])('goes on the same from a save in the middle of %s', (_, reached, more) => {
  const { world, herd, player, until, events } = scene(['oooo', 'oooo']);
  const params = { followChance: 1, stealthFactor: 0.01, leastStealth: 0 };
  const pack = herd('wolf', { state: 'patrolling', hunger: 0.85, size: 4, territory: [[0, 0], [1, 0]], params });
  herd('bison', { size: 4, at: [1, 0] });
  const bear = herd('bear', { state: 'charging', at: [3, 1] });
  const you = player([3, 1]);
  until(() => reached({ pack, bear }));
  world.step(more);

  const copy = loadWorld(world.content, JSON.stringify(world.save())).world;
  const copied = [];
  copy.on('*', (event) => copied.push(event));
  events.length = 0;
  for (const each of [world, copy]) {
    each.step(3);
    each.get(you.id).send('answer', { outcome: 'playerWon' });
    each.step(200);
  }
  expect(bear.exists).toBe(false);
  expect(copied).toEqual(events);
  expect(copy.hash()).toBe(world.hash());
});

it('keeps every herd on passable ground, and loses or doubles no member, on any map', () => {
  const row = fc.string({ unit: fc.constantFrom(...'oootfdiwm'.split('')), minLength: 5, maxLength: 5 });
  const moves = fc.array(fc.constantFrom('miss', 'wound', 'kill', 'answer'), { minLength: 4, maxLength: 8 });
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 4 }), fc.nat(), moves, (rows, seed, reports) => {
      const world = createWorld(contentOf(mapOf(rows)), 'scene', { seed });
      const memberIds = () => world.creatures('herd').flatMap(({ members }) => members.map(({ id }) => id));
      const start = memberIds();
      let dead = 0;
      world.on('spawn', ({ species }) => (dead += +(species === 'wildlife:carcass')));
      world.on('fault', ({ message }) => expect.fail(message));
      for (const pack of world.creatures('wolf')) pack.set({ hunger: 0.9 });
      for (const [turn, report] of reports.entries()) {
        const you = world.get('player');
        const herds = world.creatures(report === 'answer' ? 'predator' : 'prey');
        you?.place(herds[turn % herds.length]?.at ?? you.at);
        you?.send('search', { minutes: 120 });
        for (let minute = 0; minute < 30; minute++) {
          world.step();
          if (minute === 1) you?.send(report, report === 'answer' ? { outcome: 'playerWon' } : {});
          expect(world.creatures().filter(({ at }) => !world.tile(at).passable)).toEqual([]);
        }
        const ids = memberIds();
        expect(new Set(ids).size).toBe(ids.length);
        expect(start.filter((id) => ids.includes(id))).toHaveLength(ids.length);
        expect(ids.length + dead).toBe(start.length);
      }
    }),
    trials(12),
  );
});
