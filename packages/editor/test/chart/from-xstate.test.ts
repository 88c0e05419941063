import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { activeLeaves, chartFromDefinition, firedTransitions } from '../../src/chart/from-xstate.ts';
import { liveStates } from '../../src/chart/live.ts';

const require = createRequire(new URL('../../../core/', import.meta.url));
const { createMachine, createActor } = require('xstate');
const { createInspector } = require('@statelyai/inspect');

const machine = createMachine({
  id: 'door',
  initial: 'shut',
  on: { smash: '.broken' },
  states: {
    shut: { on: { push: [{ guard: 'locked' }, { target: 'open' }] } },
    open: {
      type: 'parallel',
      after: { 500: 'shut' },
      states: {
        light: {
          initial: 'on',
          states: { on: { on: { smash: 'off' } }, off: { always: { guard: 'locked', target: '#door.shut' } } },
        },
        draft: {},
      },
    },
    broken: { type: 'final' },
  },
}).provide({ guards: { locked: () => false } });

const told = ({ states }, { source, trigger, label, guard, targets }) =>
  [states[source].path, trigger, label, guard?.text, '>', ...targets.map((i) => states[i].path)]
    .filter(Boolean)
    .join(' ');

test.for(['config', 'definition'])("a machine's %s gives its chart, also as JSON text", (form) => {
  for (const given of [machine[form], JSON.stringify(machine[form])]) {
    const chart = chartFromDefinition(given);
    expect(chart.transitions.map((transition) => told(chart, transition))).toEqual([
      'on smash > broken',
      'shut on push locked >',
      'shut on push > open',
      'open after 500 > shut',
      'open.light.on on smash > open.light.off',
      // XState leaves eventless transitions out of a definition.
      ...(form === 'config' ? ['open.light.off always locked > shut'] : []),
    ]);
    expect(chart.states[chart.states[0].initial[0]].path).toBe('shut');
  }
});

test('what fired is told from two snapshots, and a child outranks its parent', () => {
  const chart = chartFromDefinition(machine.config);
  const actor = createActor(machine).start();
  const fired = (type) => {
    const from = activeLeaves(actor.getSnapshot().value);
    actor.send({ type });
    const indexes = firedTransitions(chart, from, activeLeaves(actor.getSnapshot().value), type);
    return indexes.map((index) => told(chart, chart.transitions[index]));
  };
  expect(fired('push')).toEqual(['shut on push > open']);
  expect(fired('smash')).toEqual(['open.light.on on smash > open.light.off']);
  expect(fired('smash')).toEqual(['on smash > broken']);
});

test('parents light with their leaves, and a creature in two regions counts once', () => {
  const chart = chartFromDefinition(machine.config);
  const counts = { shut: 4, 'open.light.on': 2, 'open.light.off': 1, 'open.draft': 3 };
  const { active, totals } = liveStates(chart, ['open.light.on', 'open.draft'], counts);
  const lit = chart.states.filter(({ index }) => active[index]).map(({ path, index }) => [path, totals[index]]);
  expect(Object.fromEntries(lit)).toEqual({ '': 7, open: 3, 'open.light': 3, 'open.light.on': 2, 'open.draft': 3 });
});

test('the states that the inspector cut short are known, and light for a leaf below them', () => {
  const inner = (key, state) => ({ initial: key, states: { [key]: state } });
  const deep = createMachine({
    initial: 'a',
    states: {
      a: inner('b', inner('c', inner('d', inner('e', inner('f', {}))))),
      p: inner('q', inner('r', inner('s', { on: { go: { target: 's' } } }))),
      w: inner('x', inner('y', inner('z', { on: { go: 'z' }, meta: { notes: { unseen: true } } }))),
    },
  });
  const received = (options) => {
    const sent = [];
    createInspector({ send: (message) => sent.push(message) }, options).actor(createActor(deep));
    return chartFromDefinition(sent[0].definition);
  };
  const chart = received();
  // The root is the first of ten levels, and each state takes two.
  expect(chart.cut.map((index) => chart.states[index].path)).toEqual(['a.b.c.d.e', 'p.q.r.s']);
  expect(liveStates(chart, ['a.b.c.d.e.f']).active[chart.cut[0]]).toBe(true);
  expect(received({ serializationDepthLimit: 100 }).cut).toEqual([]);
});

test('what is no machine, or an endless one, is refused in words', () => {
  const endless = { states: {} };
  endless.states.again = endless;
  expect(() => chartFromDefinition('{')).toThrow(/not JSON/);
  expect(() => chartFromDefinition('[]')).toThrow(/not a machine/);
  expect(() => chartFromDefinition(endless)).toThrow(/64 deep/);
});
