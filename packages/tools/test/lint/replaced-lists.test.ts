import { expect, test } from 'vitest';
import { critter, pack } from '../../../../test/support/harness.ts';
import { messagesOf, modOf, saying, warningsOf } from './warnings.ts';

const parent = {
  vars: { hunger: 0, age: 0, fear: 0, naps: 0, steps: 0 },
  routines: { digest: 'hunger += 1' },
  entry: 'naps = 3',
  tick: [{ id: 'choose', first: [{ id: 'eat', guard: 'hunger > 5', target: '.eating' }] }],
  lateTick: ['digest()', 'steps += 1'],
  on: { threat: [{ guard: 'fear > 1', target: '.fleeing' }], bell: '.called', shout: { actions: 'fear += 1' } },
  initial: 'resting',
  states: {
    resting: {
      tick: 'age += 1',
      always: { guard: 'age > 99', target: 'old' },
      after: { '5s': [{ guard: 'naps > 0', target: 'asleep.deep' }] },
    },
    eating: {},
    fleeing: {},
    called: {},
    old: {},
    asleep: { initial: 'deep', states: { deep: {} } },
  },
};
const child = (changes, files = {}) =>
  messagesOf('replaced-list')(
    parent,
    {},
    {
      'behaviors/kid.json': typeof changes === 'string' ? changes : { id: 'kid', extends: 'brain', ...changes },
      'species/kid.json': { id: 'kid', behavior: 'kid' },
      ...files,
    },
  );
const resting = (changes) => ({ states: { resting: changes } });
const calling = "emit('call')";

test("a child's tick that cuts off an inherited state is named, with the way to keep both", () => {
  expect(child({ tick: [calling] })).toEqual([
    expect.stringMatching(
      /^This "tick" replaces the one at behaviors\/brain.json:\d+, so "kid" can no longer reach the state "eating".*"\$add"/,
    ),
  ]);
});

test.each([
  ['a tick of one bare action', { tick: calling }, 'the state "eating"'],
  ['an on', { on: { threat: [{ actions: calling }] } }, 'the state "fleeing"'],
  ['a bare target', { on: { bell: [{ guard: 'age > 1', target: '.old' }] } }, 'the state "called"'],
  ['an always', resting({ always: [{ guard: 'age < 0', target: 'eating' }] }), 'the state "old"'],
  ['one rule merged into another', resting({ always: { guard: 'age < 0', target: 'eating' } }), 'the state "old"'],
  ['an after', resting({ after: { '5s': 'eating' } }), 'the state "asleep"'],
  ['a first', { tick: { $change: { choose: { first: [calling] } } } }, 'This "first"'],
  ['a lateTick that ran a routine', { lateTick: [calling] }, 'no longer writes "hunger"'],
  ['an entry', { entry: calling }, 'no longer writes "naps"'],
  ["a state's tick", resting({ tick: calling }), 'no longer writes "age"'],
  ['the actions of a handler', { on: { shout: { actions: calling } } }, 'no longer writes "fear"'],
])('so is %s', (_, changes, loss) => expect(child(changes)).toEqual(saying(loss)));

test.each([
  ['$add', { tick: { $add: calling }, lateTick: { $add: calling } }],
  ['$remove', { tick: { $remove: 'choose' }, lateTick: { $remove: 'digest()' } }],
  ['null', { tick: null }],
  ['an empty list', { tick: [] }],
  ['a list that keeps the way in', { tick: [{ guard: 'hunger > 9', target: '.eating' }] }],
  ['another way in', { tick: [calling], on: { food: '.eating' } }],
  ['a state that is deleted too', { tick: [calling], states: { eating: null } }],
  ['another target for the same guard', { on: { bell: '.old', threat: [{ guard: 'fear > 1', target: '.old' }] } }],
  ['a lost write that no guard tests', { lateTick: ['hunger += 2'] }],
  ['a variable that others write', { lateTick: [calling], vars: { hunger: { shared: true } } }],
])('nothing is said of %s', (_, changes) => expect(child(changes)).toEqual([]));

test('nor of a state that a spawn starts in', () => {
  const world = { id: 'pen', spawn: [{ species: 'kid', state: 'eating' }] };
  expect(child({ tick: [calling] }, { 'worlds/pen.json': world })).toEqual([]);
});

test('a comment silences it', () => {
  expect(
    child(`{ "id": "kid", "extends": "brain",\n"tick": ["${calling}"] // ethogram-ignore replaced-list\n}`),
  ).toEqual([]);
});

test("a mod's patch is named in the mod, also after another has added to it", () => {
  const patches = modOf({
    'behaviors/a.json': { patches: 'brain', tick: [calling] },
    'behaviors/b.json': { patches: 'brain', tick: { $add: "emit('more')" } },
  });
  expect(warningsOf('replaced-list', pack(critter(parent)), patches)).toMatchObject([
    { pack: 'mod', file: 'behaviors/a.json', message: expect.stringContaining('"eating"') },
  ]);
});

test('a patch may replace a list that was broken', () => {
  const broken = critter({ tick: ['1 +', { target: 7 }, { target: '.gone' }] });
  const mending = modOf({ 'behaviors/a.json': { patches: 'brain', tick: [calling] } });
  expect(warningsOf('replaced-list', pack(broken), mending)).toEqual([]);
});
