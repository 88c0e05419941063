import { createWorld } from '@ethogram/core';
import { speciesMachine } from '@ethogram/core/xstate';
import { loadContent } from '@ethogram/core/node';
import { useMachine } from '@xstate/react';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { describe, expect, it, vi } from 'vitest';
import { createActor, getNextTransitions, initialTransition, SimulatedClock, transition } from 'xstate';
import { getShortestPaths } from 'xstate/graph';
import { expectSameAsMachine } from '../engines/machine-twin.ts';
import { contentOf, critter, pack } from '../../../../test/support/harness.ts';

const STEP = { type: 'ethogram.step' };
const content = contentOf(
  critter({
    params: { fright: 10 },
    vars: { hunger: { initial: 0, min: 0, max: 5 }, shocks: 0, late: 0 },
    events: { threat: { size: { default: 1 } } },
    tick: 'hunger += dt',
    lateTick: 'late += 1',
    on: { threat: { target: '.fleeing', actions: 'shocks += event.size' } },
    initial: 'resting',
    states: {
      resting: { tick: [{ guard: 'hunger > 2', target: 'grazing' }] },
      grazing: { tags: 'busy', tick: ['hunger -= 2 * dt'], always: { guard: 'hunger == 0', target: 'resting' } },
      fleeing: { entry: "emit('bolted', { shocks })", after: { fright: 'resting' } },
    },
  }),
);

it('steps under createActor just as the creature does in a world', () => {
  const actor = createActor(speciesMachine(content, 'critter')).start();
  const world = createWorld(content, 'here');
  const seen = [];
  for (let i = 0; i < 7; i++) {
    actor.send(STEP);
    world.step();
    seen.push(actor.getSnapshot().value);
    expect(actor.getSnapshot().context.vars).toEqual(world.get('a').vars);
  }
  expect(seen).toEqual(['resting', 'resting', 'grazing', 'grazing', 'grazing', 'resting', 'resting']);
});

it("takes events with data, emits, and times an after on the actor's clock", () => {
  const clock = new SimulatedClock();
  const actor = createActor(speciesMachine(content, 'critter'), { clock, input: { vars: { shocks: 1 } } }).start();
  const heard = [];
  actor.on('bolted', (event) => heard.push(event));
  actor.send({ type: 'threat', size: 3 });
  clock.increment(9999);
  expect([actor.getSnapshot().value, heard]).toEqual(['fleeing', [{ type: 'bolted', shocks: 4 }]]);
  clock.increment(1);
  expect(actor.getSnapshot().value).toBe('resting');
});

it('renders with @xstate/react', () => {
  const machine = speciesMachine(content, 'critter');
  const Critter = () => {
    const [{ value, context }] = useMachine(machine, { input: { vars: { hunger: 2 } } });
    return createElement('p', null, `${value} at ${context.vars.hunger}`);
  };
  expect(renderToString(createElement(Critter))).toBe('<p>resting at 2</p>');
});

it('can be walked by xstate/graph', () => {
  const serializeState = ({ value, context }) => `${value} ${context.vars.hunger}`;
  const paths = getShortestPaths(speciesMachine(content, 'critter'), {
    events: [STEP, { type: 'threat' }],
    serializeState,
  });
  expect(new Set(paths.map(({ state }) => state.value))).toEqual(new Set(['resting', 'grazing', 'fleeing']));
});

it('runs every shipped species', async () => {
  const wildlife = await loadContent('content');
  for (const species of wildlife.species) {
    const actor = createActor(speciesMachine(wildlife, species));
    actor.subscribe({ error() {} });
    actor.start();
    for (let i = 0; i < 5; i++) actor.send(STEP);
    expect([species, actor.getSnapshot().error]).toEqual([species, undefined]);
  }
});

const actorOf = (behavior, { id = 'test', words = [], ...options } = {}) => {
  const loaded = contentOf([pack(critter(behavior, { spawn: [] }), id)], { words });
  return createActor(speciesMachine(loaded, 'critter'), options).start();
};

describe('names that XState would misread', () => {
  const napper = ({ key = 'awake', id = 'stroll', event = 'nap' }) => ({
    initial: key,
    states: {
      [key]: {
        initial: 'sitting',
        on: { [event]: 'asleep' },
        states: { sitting: { after: { '1s': 'walking' } }, walking: { id }, back: { type: 'history' } },
      },
      asleep: { on: { wake: `${key}.back` } },
    },
  });

  it.each([
    { pack: 'com.acme' },
    { pack: '#1' },
    { pack: 'a\\b' },
    { key: 'up\\down' },
    { key: 'constructor' },
    { id: 'a\\b' },
    { id: 'constructor' },
    { id: 'test:critter' },
    { event: 'constructor' },
  ])('work, also in a persisted history: %j', ({ pack: id = 'test', ...names }) => {
    const clock = new SimulatedClock();
    const actor = actorOf(napper(names), { id, clock });
    clock.increment(1000);
    actor.send({ type: names.event ?? 'nap' });
    const snapshot = JSON.parse(JSON.stringify(actor.getPersistedSnapshot()));
    const restored = createActor(actor.logic, { snapshot }).start();
    expect(restored.getSnapshot().value).toBe('asleep');
    restored.send({ type: 'wake' });
    expect(restored.getSnapshot().value).toEqual({ [names.key ?? 'awake']: 'walking' });
    expect(JSON.parse(JSON.stringify(actor.logic)).id).toBe(`${id}:critter`);
  });

  it.each([{ key: '__proto__' }, { event: 'ethogram.step' }, { event: 'xstate.stop' }])('are refused: %j', (names) => {
    expect(() => actorOf(napper(names))).toThrow(`"${Object.values(names)[0]}", which`);
  });

  it('leave room for a persisted snapshot whose history is only where XState keeps it', () => {
    const actor = actorOf(napper({}), { clock: new SimulatedClock() });
    actor.clock.increment(1000);
    actor.send({ type: 'nap' });
    const snapshot = JSON.parse(JSON.stringify(actor.getPersistedSnapshot()));
    const { since, draws, space } = snapshot.context.inner;
    snapshot.context.inner = { since, draws, space };
    const restored = createActor(actor.logic, { snapshot }).start();
    for (const type of ['wake', 'nap', 'wake']) restored.send({ type });
    expect(restored.getSnapshot().value).toEqual({ awake: 'walking' });
  });
});

it('enters a parallel state again when it targets its own history, as a world does', () => {
  const both = {
    type: 'parallel',
    tags: 'whole',
    entry: 'entries += 1',
    on: { again: { target: '.back', reenter: true } },
    states: { left: {}, right: {}, back: { type: 'history' } },
  };
  const behavior = { vars: { entries: 0 }, initial: 'both', states: { both } };
  const actor = actorOf(behavior);
  for (const entries of [2, 3]) {
    actor.send({ type: 'again' });
    expect([actor.getSnapshot().context.vars, actor.getSnapshot().hasTag('whole')]).toEqual([{ entries }, true]);
  }
  const events = expectSameAsMachine(contentOf(critter(behavior)), 'here', 2, { engine: 'reference' }, () => [
    { type: 'again' },
  ]);
  expect(events.filter(({ type }) => type === 'transition')).toHaveLength(2);
});

it('counts a timer down, from the step that an event belongs to', () => {
  const actor = actorOf({ vars: { fuse: { type: 'timer' } }, on: { light: { actions: 'fuse = 3' } } });
  const left = [{ type: 'light' }, STEP, STEP, STEP, STEP].map((event) => {
    actor.send(event);
    return actor.getSnapshot().context.vars.fuse;
  });
  expect(left).toEqual([3, 3, 2, 1, 0]);
});

it("keeps each actor's members, tiles and world variables to itself, even where no world has them", () => {
  const one = actorOf({
    vars: { seen: 0 },
    members: { count: 1 },
    needs: { world: { noise: { initial: 0, shared: true } }, tiles: { dung: { initial: 0, shared: true } } },
    tick: [
      'addMember()',
      'world.noise += 10',
      'tile().dung += 100',
      'seen = count(members) + world.noise + tile().dung',
    ],
  });
  const other = createActor(one.logic).start();
  for (const actor of [one, one, other]) actor.send(STEP);
  expect([one, other].map((actor) => actor.getSnapshot().context.vars.seen)).toEqual([223, 112]);
});

it("answers can() by the guards, without calling a game's actions", () => {
  const barks = [];
  const words = [{ name: 'bark', args: [], returns: 'void', effect: 'action', run: () => void barks.push('woof') }];
  const on = { knock: { guard: 'event.force > 1', actions: 'bark()' } };
  const actor = actorOf({ events: { knock: { force: 'number' } }, on }, { words });
  expect([1, 2].map((force) => actor.getSnapshot().can({ type: 'knock', force }))).toEqual([false, true]);
  actor.send({ type: 'knock', force: 2 });
  expect(barks).toEqual(['woof']);
});

it('shows an inspector the transitions of content as they are taken', () => {
  const taken = [];
  const inspect = ({ _transitions = [] }) => taken.push(..._transitions.flatMap(({ target = [] }) => target));
  const actor = createActor(speciesMachine(content, 'critter'), { inspect, input: { vars: { hunger: 2 } } }).start();
  for (let i = 0; i < 4; i++) actor.send(STEP);
  expect(taken.map(({ key }) => key)).toEqual(['grazing', 'resting']);
});

it('says which xstate it needs, to an actor from before 5.19', () => {
  const machine = speciesMachine(content, 'critter');
  const scope = { system: { _sendInspectionEvent() {} } };
  Object.assign(scope, { self: { _actorScope: scope } });
  expect(machine.getInitialSnapshot(scope).error.message).toContain('xstate 5.19 or a later 5.x');
});

describe("XState's own view of the machine", () => {
  const door = contentOf(
    critter({
      vars: { n: 0 },
      initial: 'shut',
      states: {
        shut: { after: { '1s': 'open' }, on: { push: 'open' }, tick: 'n += 1' },
        open: { on: { pull: 'shut' }, tick: 'n += 100' },
      },
    }),
  );
  const machine = speciesMachine(door, 'critter');
  const [first] = initialTransition(machine);

  it.each([[machine], [machine.provide({})]])('decides the state of a resolved snapshot (%#)', (logic) => {
    const open = logic.resolveState({ value: 'open', context: first.context });
    expect(['push', 'pull'].map((type) => open.can({ type }))).toEqual([false, true]);
    expect(transition(logic, open, { type: 'pull' })[0].value).toBe('shut');
    expect(transition(logic, open, STEP)[0].context.vars.n).toBe(100);
  });

  it('decides that of a persisted snapshot', () => {
    const actor = createActor(machine, { snapshot: { ...machine.getPersistedSnapshot(first), value: 'open' } }).start();
    actor.send(STEP);
    expect(actor.getSnapshot().context.vars.n).toBe(100);
  });

  it('has each after, whose length provide() can replace', () => {
    expect(machine.states.shut.after.map(({ delay, target }) => [delay, target[0].key])).toEqual([
      ['after 1s', 'open'],
    ]);
    const clock = new SimulatedClock();
    const actor = createActor(machine.provide({ delays: { 'after 1s': 5 } }), { clock }).start();
    clock.increment(5);
    expect(actor.getSnapshot().value).toBe('open');
  });

  it('lists the events of active states only', () => {
    const events = getNextTransitions(first).map(({ eventType }) => eventType);
    expect(new Set(events.filter((type) => !type.includes('.')))).toEqual(new Set(['push']));
  });

  it('hears an event once, however many regions name it', () => {
    const states = { left: { on: { tap: { actions: 'n += 1' } } }, right: { on: { '*': { actions: 'n += 10' } } } };
    const actor = actorOf({ vars: { n: 0 }, type: 'parallel', states });
    actor.send({ type: 'tap' });
    expect(actor.getSnapshot().context.vars.n).toBe(11);
  });
});

it('warns of a misspelt option, and says what a step must be', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  speciesMachine(content, 'critter', { sead: 3 });
  expect(warn.mock.calls).toEqual([['speciesMachine() has no option "sead". Did you mean "seed"?']]);
  warn.mockRestore();
  for (const step of [0.1, 'fast', '0s'])
    expect(() => speciesMachine(content, 'critter', { step })).toThrow(/^The option "step" .* such as "100ms"/);
});
