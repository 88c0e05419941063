// Slips in a game's own code, which no type stops in JavaScript.
import { checkPacks, createWorld, defineWord, loadWorld } from '@ethogram/core';
import { describe, expect, it } from 'vitest';
import { contentOf, critter, engines, pack, start } from '../../../../test/support/harness.ts';

describe('a listener that throws inside advance', () => {
  function interrupted() {
    const { world } = start(critter({ tick: "emit('beat')" }));
    const stop = world.on('emit', ({ tick }) => {
      if (tick === 2) throw new Error('Out of sprites.');
    });
    expect(() => world.advance(5.5)).toThrow('Out of sprites.');
    stop();
    return world;
  }

  it('leaves the remaining steps owed', () => {
    const world = interrupted();
    expect([world.tick, world.advance(0.5), world.tick, world.advance(0)]).toEqual([2, 4, 6, 0]);
  });

  it('has them all taken in the end, no more than the cap at a time, also after a save', () => {
    const { world } = start(critter({ tick: { guard: 'time == 1', actions: "emit('beat')" } }));
    world.on('emit', () => {
      throw new Error('Out of sprites.');
    });
    expect(() => world.advance(50, 100)).toThrow('Out of sprites.');
    for (const each of [loadWorld(world.content, world.save()).world, world]) {
      // Of the 30 s that are newly due, 10 count.
      const taken = [0, 30, 0, 0, 0, 0, 0].map((seconds) => each.advance(seconds));
      expect([taken, each.tick]).toEqual([[10, 10, 10, 10, 10, 9, 0], 60]);
    }
  });

  it('leaves them owed in a save too', () => {
    const world = interrupted();
    const loaded = loadWorld(world.content, world.save()).world;
    expect([loaded.advance(0), loaded.alpha]).toEqual([3, 0.5]);
  });
});

describe.each(engines)("a game's word on the %s engine", (engine) => {
  it('that gives nothing for a set counts as empty, with one warning', () => {
    const words = [defineWord({ name: 'friends', description: '', returns: 'set', run: () => undefined })];
    const { world, a } = start(critter({ vars: { n: 9 }, tick: 'n = count(friends())' }), { engine, words });
    world.step(3);
    expect([a.vars.n, a.fault]).toEqual([0, undefined]);
    expect(world.warnings).toMatchObject([
      { code: 'word-result', name: 'a', message: expect.stringContaining('friends() gave undefined') },
    ]);
  });

  it('that is async and fails later gives a warning, also after a reload and a removal', async () => {
    const { promise, reject } = deferred();
    const words = [defineWord({ name: 'howl', description: '', run: () => promise })];
    const { world, a, of } = start(critter({ entry: 'howl()' }), { engine, words });
    a.remove();
    world.reload(world.content);
    reject(new Error('No audio.'));
    await promise.catch(() => {});
    world.step();
    expect(world.warnings).toMatchObject([
      { code: 'word-failed', name: 'a', message: expect.stringMatching(/howl.*No audio/) },
    ]);
    expect(of('warning')).toEqual(world.warnings);
  });
});

function deferred() {
  let reject;
  const promise = new Promise((_, fail) => (reject = fail));
  return { promise, reject };
}

it('warns of misspelt limits and load options, and loads all the same', () => {
  const { content } = checkPacks([pack(critter({}))], { limits: { creature: 5, depth: 10 }, word: [] });
  expect(content.warnings).toMatchObject([{ severity: 'warning', code: 'unknown-option' }]);
  expect(content.warnings[0].message).toBe(
    'There is no option "word". Did you mean "words"? There is no limit "creature". Did you mean "creatures"?',
  );
});

it('warns of a misspelt option of loadWorld', () => {
  const content = contentOf(critter({}));
  const heard = [];
  const { world } = loadWorld(content, createWorld(content, 'here').save(), {
    engin: 'reference',
    listener: (event) => heard.push(event),
  });
  expect(heard).toMatchObject([
    { code: 'unknown-option', message: 'loadWorld() has no option "engin". Did you mean "engine"?' },
  ]);
  expect(world.warnings).toEqual(heard);
});

it.each([
  ['"state" must be a string, not ["a"].', ({ world }) => world.spawn({ species: 'critter', state: ['a'] })],
  ['"traits" must be an id or a list of ids, not 3.', ({ world }) => world.spawn({ species: 'critter', traits: 3 })],
  [
    '"territory" must be a list of [x, y], not [1,2].',
    ({ world }) => world.spawn({ species: 'critter', territory: [1, 2] }),
  ],
  ['"vars" must be an object', ({ world }) => world.spawn({ species: 'critter', vars: null })],
  ['"members" must be a count', ({ world }) => world.spawn({ species: 'critter', members: null })],
  ['A kind must be a string, not ["critter"].', ({ world }) => world.creatures(['critter'])],
  ['A kind must be a string, not 3.', ({ world }) => world.near([0, 0], 1, 3)],
  ['A kind must be a string, not undefined.', ({ a }) => a.is()],
  ['A state must be a string, not ["a"].', ({ a }) => a.matches(['a'])],
  ['The name of a field must be a string, not 1.', ({ a }) => a.read(1)],
  [
    'The name of a parameter must be a string, not {"speed":1}.',
    ({ world }) => world.setParam('critter', { speed: 1 }),
  ],
  ['A length of time must be a string, not 5.', ({ world }) => world.stepsIn(5)],
])('says: %s', (message, call) => {
  expect(() => call(start(critter({ initial: 'a', states: { a: {} } })))).toThrow(message);
});

it('gives the place of a creature in the space "none" once it has one', () => {
  const { world, a } = start(critter({}));
  expect(a.toJSON()).not.toHaveProperty('at');
  a.place([0, -4]);
  expect(a.toJSON().at).toEqual([0, -4]);
  expect(world.spawn({ species: 'critter', at: [2, 0] }).toJSON().at).toEqual([2, 0]);
});

it("warns of an override with a species that the parameter's kind shuts out", () => {
  const others = { 'behaviors/still.json': { id: 'still' }, 'species/rock.json': { id: 'rock', behavior: 'still' } };
  const { world } = start(
    critter({ params: { young: { type: 'species', of: 'brain', default: 'critter' } } }, {}, others),
  );
  world.setParam('critter', 'young', 'critter');
  expect(world.warnings).toEqual([]);
  world.setParam('critter', 'young', 'rock');
  expect(world.warnings).toMatchObject([{ code: 'wrong-type', message: expect.stringContaining('not "test:rock"') }]);
});

it.each([
  [{ creatures: '5' }, 'The limit "creatures" should be a number, not "5".'],
  [
    { depth: NaN, tiles: undefined },
    'The limit "depth" should be a number, not NaN. The limit "tiles" should be a number, not undefined.',
  ],
  [5, '"limits" should be an object, with numbers by name, not 5.'],
])('warns of limits that are not numbers: %o', (limits, message) => {
  expect(contentOf(critter({}), { limits }).warnings).toMatchObject([{ code: 'wrong-type', message }]);
});

it('takes the traits of a spawn as any iterable, or as a lone id', () => {
  const { world } = start(critter({}, {}, { 'traits/shy.json': { id: 'shy' } }));
  for (const traits of [new Set(['shy']), ['shy'].values(), 'shy'])
    expect(world.spawn({ species: 'critter', traits }).traits).toEqual(['test:shy']);
});

it.each([0, -1, null, '1M'])('keeps the default of a budget that is given as %o, and says so', (workPerStep) => {
  const content = contentOf(critter({}), { limits: { workPerStep } });
  expect(content.warnings).toMatchObject([
    { code: 'wrong-type', message: expect.stringContaining('its default applies') },
  ]);
  expect(createWorld(content, 'here').creatures()).toHaveLength(1);
});

it('warns of a budget that stands beside "limits"', () => {
  expect(contentOf(critter({}), { workPerStep: 5 }).warnings).toMatchObject([
    { code: 'unknown-option', message: expect.stringContaining('under "limits"') },
  ]);
});
