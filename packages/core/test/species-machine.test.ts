import { createWorld } from '@ethogram/core';
import { speciesMachine } from '@ethogram/core/xstate';
import { loadContent } from '@ethogram/core/node';
import { useMachine } from '@xstate/react';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, it } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { getShortestPaths } from 'xstate/graph';
import { contentOf, critter } from './harness.ts';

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
