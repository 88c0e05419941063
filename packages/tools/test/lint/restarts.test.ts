import { expect, test } from 'vitest';
import { critter, start } from '../../../../test/support/harness.ts';
import { messagesOf, saying } from './warnings.ts';

const warnings = messagesOf('resets-regions');

/** Two regions, with more keys for the parallel state, for the legs, or for their first state. */
const body = ({ whole = {}, legs = {}, walk = {} }) => ({
  initial: 'body',
  vars: { go: false },
  states: {
    body: {
      type: 'parallel',
      ...whole,
      states: {
        legs: { id: 'legs', initial: 'walk', ...legs, states: { walk, run: {} } },
        belly: { id: 'belly', initial: 'full', states: { full: { on: { burn: 'empty' } }, empty: {} } },
        past: { type: 'history', history: 'deep' },
      },
    },
  },
});

function refillsBelly(behavior) {
  const { world, a } = start(critter(behavior));
  a.send('burn');
  world.step();
  a.send('go');
  a.set({ go: true });
  world.step(3);
  return a.states.includes('body.belly.full');
}

const again = { target: '.run', reenter: true };
const once = { guard: 'go', actions: 'go = false' };

test.each([
  ['reenter in an on of a region', { legs: { on: { go: again } } }, 'Leave out "reenter"'],
  ['reenter in an after', { legs: { after: { '3s': again } } }, 'Leave out "reenter"'],
  ['reenter in an always', { legs: { always: { ...once, ...again } } }, 'Leave out "reenter"'],
  ['a rule that reenters its own region', { legs: { tick: { ...once, target: 'legs', reenter: true } } }, 'inside'],
  ['a way from a state to its region', { walk: { on: { go: '#legs' } } }, 'Aim it at a state inside "body.legs"'],
  ['a handler of an inner parallel state', { whole: { on: { go: '.legs.run' } } }, 'Move it into its region'],
  ['a rule of an inner parallel state', { whole: { tick: { ...once, target: '.legs.run' } } }, 'Move it'],
])('%s restarts the other region, and is warned of', (_, keys, remedy) => {
  expect(refillsBelly(body(keys))).toBe(true);
  expect(warnings(body(keys))).toEqual(saying('restarts the region "body.belly"'));
  expect(warnings(body(keys))).toEqual(saying(remedy));
});

test.each([
  ['a handler of a region without reenter', { legs: { on: { go: '.run' } } }],
  ['a region that aims at itself without reenter', { legs: { on: { go: 'legs' } } }],
  ['reenter in a rule that aims inside', { legs: { tick: { ...once, ...again } } }],
  ['reenter deeper in a region', { walk: { on: { go: { target: 'walk', reenter: true } } } }],
  ['a rule that holds its region', { walk: { tick: { ...once, target: '#legs' } } }],
  ['a target in each region', { whole: { on: { go: { target: ['.legs.run', '.belly.empty'] } } } }],
  ['a handler with no target', { whole: { on: { go: { actions: 'go = false' } } } }],
])('%s leaves the other region alone, and passes', (_, keys) => {
  expect(refillsBelly(body(keys))).toBe(false);
  expect(warnings(body(keys))).toEqual([]);
});

test('a way into another region restarts the one that it comes from', () => {
  expect(warnings(body({ walk: { on: { go: '#belly.empty' } } }))).toEqual(saying('the region "body.legs". Send'));
});

test.each([
  ['has a description', { legs: { on: { go: { ...again, description: 'A fright starts everything anew.' } } } }],
  ['aims at the parallel state itself', { whole: { on: { go: 'body' } } }],
  ['aims at its history', { whole: { on: { go: '.past' } } }],
])('a restart is meant if it %s', (_, keys) => expect(warnings(body(keys))).toEqual([]));

test('a behavior that is parallel at the top gets one warning for each such transition', () => {
  const top = (keys) => body(keys).states.body;
  expect(warnings(top({ legs: { on: { go: again } } }))).toEqual(saying('the region "belly"'));
  expect(warnings(top({ whole: { on: { go: '.legs.run' } } }))).toEqual(saying('other regions'));
});
