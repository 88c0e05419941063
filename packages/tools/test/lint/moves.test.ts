import { expect, test } from 'vitest';
import { critter, start } from '../../../../test/support/harness.ts';
import { messagesOf, saying } from './warnings.ts';

const plane = { space: { type: 'plane', size: [100, 20] } };
const fields = {
  params: { drift: 0, flies: false },
  vars: { hunger: { initial: 0, min: 0, max: 1 }, busy: false },
  senses: { near: { within: 5 } },
  routines: { stroll: 'stride()', stride: 'walkTo(vec(99, 0), 1)' },
};
const warnings = (behavior, files) => messagesOf('double-move')({ ...fields, ...behavior }, plane, files);

const walk = 'walkTo(vec(99, 0), 1)';
const when = (guard, actions = walk) => ({ guard, actions });
const nested = (tick, x, y = {}) => ({ tick, initial: 'x', states: { x: { on: { go: 'y' }, ...x }, y } });
const regions = (a, b) => ({ type: 'parallel', states: { a, b } });
const switching = (event, off, on) => ({ initial: 'off', states: { off: { on: { [event]: 'on' }, ...off }, on } });
const moving = { tick: walk };

test.each([
  ['a state and its child', nested(walk, moving)],
  ['a state and its grandchild', nested(walk, { initial: 'deep', states: { deep: moving } })],
  ['two regions', regions(moving, moving)],
  ['a region and the first state of another', regions(switching('p', moving, {}), moving)],
  ['the first states of two regions', regions(switching('p', moving, {}), switching('p', moving, {}))],
  ['a tick and a lateTick', { tick: walk, lateTick: walk }],
  ['one list', { tick: [walk, walk] }],
  ['a routine within a routine', nested('stroll()', moving)],
  ['one routine run twice', nested('stride()', { tick: 'stride()' })],
  ['one routine', { routines: { twice: [walk, walk] }, tick: 'twice()' }],
  ['a child that has a way out', nested(walk, { tick: [{ guard: 'any(near)', target: 'y' }, walk] })],
  ['a first whose every rule moves', nested(walk, { tick: { first: [when('chance(0.5)'), walk] } })],
  ['a first whose other rule leaves', nested(walk, { tick: { first: [{ guard: 'any(near)', target: 'y' }, walk] } })],
  ['a guard on a sense', nested(when('!any(near)'), moving)],
  ['guards that overlap', nested(when('hunger < 0.5'), { tick: when('hunger < 0.8') })],
])('moves in %s double the speed, and are warned of', (_, behavior) => {
  const { world, a } = start(
    critter({ ...fields, ...behavior }, { ...plane, spawn: [{ species: 'critter', name: 'a', at: [0, 0] }] }),
  );
  world.step();
  expect(a.at[0]).toBeCloseTo(2);
  expect(warnings(behavior)).toEqual(saying('their speeds add up'));
});

test.each(['move(1)', 'wander(1, 90)'])('%s counts as a move, and the warning cites the other', (word) => {
  expect(warnings(nested(word, moving))).toEqual([
    expect.stringMatching(`same step as ${word.split('(')[0]}\\(\\) at behaviors/brain.json:\\d+`),
  ]);
});

test('regions that go their own ways come to move together', () => {
  expect(warnings(regions(switching('p', {}, moving), switching('q', {}, moving)))).toHaveLength(1);
});

test.each([
  ['sibling states', nested([], moving, moving)],
  ['steering, facing and stopping', nested(['steer(vec(1, 0))', 'face(vec(1, 0))', 'stop()'], { tick: 'move(1)' })],
  ['the rules of one first', { tick: { first: [when('chance(0.5)'), when('any(near)'), walk] } }],
  ['guards that exclude each other', nested(when('hunger < 0.5'), { tick: when('hunger >= 0.5') })],
  ['guards that may exclude each other', nested(when('any(near)'), { tick: when('count(near) == 0') })],
  [
    'a child that leaves when its parent moves',
    nested(when('any(near)'), { tick: [{ guard: 'any(near)', target: 'y' }, walk] }),
  ],
  [
    'a child that an always leaves',
    nested(when('hunger > 0.5'), { ...moving, always: { guard: 'hunger > 0.4', target: 'y' } }),
  ],
  ['a parent that moves in another state only', nested(when("matches(self, 'y')"), moving)],
  ['a parent that a flag holds back', nested(when('!busy'), { ...moving, entry: 'busy = true', exit: 'busy = false' })],
  ['a move on the way out', nested(walk, { tick: { guard: 'any(near)', actions: walk, target: 'y' } })],
  ['a move on entry', nested(walk, { entry: walk })],
  ['a speed of 0', nested('move(drift)', moving)],
  ['a state that is never entered', nested(walk, { on: {} }, moving)],
  ['regions that take turns', regions(switching('p', moving, {}), switching('p', {}, moving))],
])('nothing is said of %s', (_, behavior) => expect(warnings(behavior)).toEqual([]));

test('each species is judged with its own parameters', () => {
  const bird = { 'species/bird.json': { id: 'bird', behavior: 'brain', params: { flies: true } } };
  expect(warnings(nested(when('flies'), moving), bird)).toEqual(saying('For species "bird"'));
  const flyersOnly = nested(when('!flies'), { on: { go: { guard: 'flies', target: 'y' } } }, moving);
  expect(warnings(flyersOnly, bird)).toEqual([]);
});

test('a comment at either move silences it', () => {
  const text = (outer, inner) => ({
    'behaviors/brain.json': `{ "id": "brain",\n"tick": "move(1)", ${outer}\n"lateTick": "move(1)" ${inner}\n}`,
  });
  const comment = '// ethogram-ignore double-move: the current carries it';
  expect([text('', ''), text(comment, ''), text('', comment)].map((files) => warnings({}, files).length)).toEqual([
    1, 0, 0,
  ]);
});
