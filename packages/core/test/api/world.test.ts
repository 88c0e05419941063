import { createWorld, defineWord } from '@ethogram/core';
import { describe, expect, it } from 'vitest';
import { contentOf, critter, diagnosticsOf, engines, start } from '../../../../test/support/harness.ts';

const grazer = {
  params: { rate: { default: 1, min: 0, max: 10 } },
  vars: { eaten: 0, pal: { type: 'creature' } },
  events: { scare: { seconds: 'number' } },
  tick: 'eaten += rate',
  initial: 'calm',
  states: {
    calm: { on: { scare: { target: 'wary', actions: 'pal = self' } } },
    wary: { after: { '2s': 'calm' }, exit: 'pal = null' },
  },
};

describe('advance', () => {
  it.each([30, 60, 144, 7])('takes the same steps in a second at %i frames a second', (rate) => {
    const { world } = start(critter(grazer, { step: '60Hz' }));
    for (let frame = 0; frame < rate * 10; frame++) world.advance(1 / rate);
    expect(world.tick).toBe(600);
  });

  it('drops the time beyond its cap, and moves no timer while paused', () => {
    const { world, a } = start(critter(grazer));
    expect([world.advance(1000.5, 3), world.advance(0), world.alpha]).toEqual([3, 0, 0.5]);
    a.send('scare', { seconds: 1 });
    world.step();
    for (let frame = 0; frame < 600; frame++) world.advance(0);
    expect(a.states).toEqual(['wary']);
  });
});

describe('a game', () => {
  it('hears each change of state with the creature it had or took, and can ask when it was', () => {
    const { world, a, of } = start(critter(grazer));
    a.send('scare', { seconds: 1 });
    world.step(5);
    expect(of('transition')).toMatchObject([
      { tick: 1, creature: 1, name: 'a', from: ['calm'], to: ['wary'], refs: { pal: 1 } },
      { tick: 3, from: ['wary'], to: ['calm'], refs: { pal: 1 } },
    ]);
    expect(a.changedAt).toBe(3);
  });

  it('may change the world from a listener, and stop listening', () => {
    const { world } = start(critter({ tick: "emit('call')" }));
    const stop = world.on('emit', ({ creature }) => {
      world.get(creature).remove();
      world.spawn({ species: 'critter' });
    });
    world.step(2);
    stop();
    world.step();
    expect(world.creatures().map(({ id }) => id)).toEqual([3]);
  });

  it('layers parameters: default, parent, species, trait, spawn entry, override', () => {
    const { world } = start(
      critter(
        grazer,
        { spawn: [] },
        {
          'species/critter.json': { id: 'critter', behavior: 'brain', params: { rate: 2 } },
          'species/kid.json': { id: 'kid', extends: 'critter', params: { rate: { $times: 1.5 } } },
          'traits/greedy.json': { id: 'greedy', params: { rate: { $plus: 1 } } },
        },
      ),
    );
    const all = [
      { species: 'critter' },
      { species: 'kid' },
      { species: 'kid', traits: ['greedy'] },
      { species: 'kid', traits: ['greedy'], params: { rate: 5 } },
    ].map((entry) => world.spawn(entry));
    const rates = () => all.map((creature) => creature.read('rate'));
    expect(rates()).toEqual([2, 3, 4, 5]);
    world.setParam('kid', 'rate', 9);
    expect(rates()).toEqual([2, 9, 9, 9]);
    world.setParam('kid', 'rate', undefined);
    expect(rates()).toEqual([2, 3, 4, 5]);
  });

  it('visits every creature through one reused view', () => {
    const { world } = start(critter(grazer, { spawn: [1, 2, 3].map((x) => ({ species: 'critter', at: [x, 0] })) }));
    const [views, states, xs] = [new Set(), new Set(), []];
    world.forEach((creature) => {
      views.add(creature);
      states.add(creature.states);
      xs.push(creature.x);
    });
    expect([views.size, states.size, xs]).toEqual([1, 1, [1, 2, 3]]);
  });

  it.each([
    [({ a }) => a.set({ eaten: 5, eatn: 1 }), 'Did you mean "eaten"?'],
    [({ a }) => a.set({ rate: 1 }), 'setParam'],
    [({ a }) => a.set({ eaten: NaN }), 'must be a number, not NaN'],
    [({ a }) => a.send('scare'), 'needs "seconds"'],
    [({ a }) => a.send('scare', { seconds: '5' }), 'without quotes'],
    [({ a }) => a.matches('wory'), 'Did you mean "wary"?'],
    [({ a }) => a.read('rat'), 'Did you mean "rate"?'],
    [({ a }) => a.place([1]), '[x, y]'],
    [({ world }) => world.spawn({ species: 'criter' }), 'critter'],
    [({ world }) => world.spawn({ species: 'critter', params: { rate: 11 } }), 'maximum of 10'],
    [({ world }) => world.setParam('critter', 'rate', -1), 'minimum of 0'],
    [({ world }) => createWorld(world.content), 'test:here'],
    [({ world }) => createWorld(world.content, 'here', { sed: 3 }), 'Did you mean "seed"?'],
    [({ a }) => a.send('scar', { seconds: 1 }), 'Did you mean "scare"?'],
    [({ world }) => world.step(0.5), 'whole number'],
    [({ world }) => world.on('transitions', () => {}), 'The types are'],
    [({ world }) => createWorld(world.content, 'hare'), 'here'],
  ])('is told what is wrong with a call, which changes nothing (%#)', (call, message) => {
    const running = start(critter(grazer));
    const hash = running.world.hash();
    expect(() => call(running)).toThrow(message);
    expect(running.world.hash()).toBe(hash);
  });
});

describe.each(engines)("a game's own words on the %s engine", (engine) => {
  const words = [
    defineWord({
      name: 'light',
      description: 'How bright it is.',
      returns: 'number',
      run: ({ game, self }) => game.light[self],
    }),
    defineWord({
      name: 'push',
      description: 'Pushes the body.',
      args: ['force: vector', 'at?: creature'],
      run: ({ game, self }, force, at) => void game.pushes.push([self, force, at]),
    }),
  ];
  const files = critter(
    { tick: [{ guard: 'light() > 0.5', actions: 'push(vec(light(), 0), self)' }] },
    { spawn: [{ species: 'critter', count: 3 }] },
  );

  it('are typed like the rest', () => {
    expect(diagnosticsOf(critter({ tick: 'push(1)' }), { words })).toMatchObject([
      { code: 'wrong-type', message: expect.stringContaining('a vector') },
    ]);
    expect(() => defineWord({ name: 'x', description: '', args: ['force: vec'] })).toThrow('"force: vec"');
  });

  it('call the game, and a bad answer faults only its creature', () => {
    const game = { light: { 1: 0.2, 3: 0.9 }, pushes: [] };
    const world = createWorld(contentOf(files, { words }), 'here', { engine, game });
    world.step();
    expect(game.pushes).toEqual([[3, [0.9, 0], 3]]);
    expect(world.get(2).fault.message).toContain('"light()" must be a number');
  });
});
