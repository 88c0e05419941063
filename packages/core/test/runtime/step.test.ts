import { describe, expect, it } from 'vitest';
import { critter, engines, start as startOn } from '../../../../test/support/harness.ts';

const say = (word) => `emit('${word}')`;

describe.each(engines)('a step on the %s engine', (engine) => {
  const start = (behavior, world, files) => startOn(critter(behavior, world, files), { engine });

  it('runs ticks outermost first, regions in file order, then always, then late ticks', () => {
    const { world, emitted } = start({
      vars: { n: 0 },
      type: 'parallel',
      tick: say('top'),
      lateTick: say('late top'),
      states: {
        one: {
          tick: say('one'),
          initial: 'a',
          states: {
            a: { tick: [say('a'), 'n = 1'], lateTick: say('late a'), always: { guard: 'n == 1', target: 'b' } },
            b: { entry: say('in b'), tick: say('b'), lateTick: say('late b') },
          },
        },
        two: { tick: say('two') },
      },
    });
    world.step();
    expect(emitted()).toEqual(['top', 'one', 'a', 'two', 'in b', 'late top', 'late b']);
  });

  it("lets a parent's rule override its children, and makes the entered state wait a step", () => {
    const { world, emitted } = start({
      tick: [{ target: '.b' }, say('rest of top')],
      initial: 'a',
      states: { a: { tick: say('a') }, b: { tick: say('b') } },
    });
    world.step();
    expect(emitted()).toEqual([]);
    world.step();
    expect(emitted()).toEqual(['rest of top', 'b']);
  });

  it('neither restarts an active target nor drops it for a lower rule', () => {
    const { world, moves, a } = start({
      vars: { danger: true },
      tick: [{ guard: 'danger', target: '.away' }, { target: '.home' }],
      initial: 'home',
      states: { home: {}, away: {} },
    });
    world.step(5);
    a.set({ danger: false });
    world.step(2);
    expect(moves()).toEqual(['1: home > away', '6: away > home']);
  });

  it('re-enters only the target of a rule aimed below its state', () => {
    const { world, emitted } = start({
      initial: 'p',
      states: {
        p: {
          entry: say('p'),
          tick: [{ target: '.c', reenter: true }],
          initial: 'c',
          states: { c: { entry: say('c') } },
        },
      },
    });
    world.step(2);
    expect(emitted()).toEqual(['p', 'c', 'c', 'c']);
  });

  it("runs exits, the rule's actions and entries in that order, with the list's temporaries", () => {
    const { world, a, events } = start({
      vars: { log: '' },
      initial: 'a',
      states: {
        a: { tick: ["let word = 'go'", { actions: 'log = `${log} ${word}`', target: 'b' }], exit: "log = 'out'" },
        b: { entry: ['log = `${log} in`', say('arrived')] },
      },
    });
    world.step();
    expect(a.vars.log).toBe('out go in');
    expect(events.map(({ type }) => type)).toEqual(['spawn', 'transition', 'emit']);
  });

  it("lets one region's action change the next region's guard", () => {
    const region = {
      initial: 'idle',
      states: { idle: { tick: [{ guard: 'tokens > 0', actions: 'tokens -= 1', target: 'won' }] }, won: {} },
    };
    const { world, a } = start({ vars: { tokens: 1 }, type: 'parallel', states: { left: region, right: region } });
    world.step();
    expect(a.states).toEqual(['left.won', 'right.idle']);
  });

  it('shows always what entry wrote, and traces the state passed through', () => {
    const { world, moves } = start({
      vars: { n: 0 },
      initial: 'a',
      states: {
        a: { tick: [{ target: 'b' }] },
        b: { entry: 'n = 1', always: { guard: 'n == 1', target: 'c' } },
        c: {},
      },
    });
    world.step();
    expect(moves()).toEqual(['1: a > b', '1: b > c']);
  });

  it('repeats an always that stays in the same states only while it writes, as XState does', () => {
    const counting = start({
      vars: { n: 0 },
      initial: 'a',
      states: { a: { always: { guard: 'n < 3', actions: 'n += 1', target: 'a' } } },
    });
    expect(counting.a.vars.n).toBe(3);
    const { world, a } = start({ always: { guard: 'time > 0', target: '.b' }, initial: 'a', states: { a: {}, b: {} } });
    world.step(3);
    expect([a.states, a.fault]).toEqual([['b'], undefined]);
  });

  it('holds a rule aimed at history while the state it resumes is active', () => {
    const work = { initial: 'one', states: { one: { tick: say('working') }, back: { type: 'history' } } };
    const { world, moves, emitted } = start({
      tick: [{ target: '.work.back' }],
      initial: 'rest',
      states: { rest: {}, work },
    });
    world.step(3);
    expect([moves(), emitted()]).toEqual([['1: rest > work.one'], ['working', 'working']]);
  });

  it('counts stateTime in whole steps', () => {
    const { world, moves } = start(
      {
        initial: 'a',
        states: {
          a: { tick: [{ guard: 'stateTime > 0.3', target: 'b' }] },
          b: { tick: [{ guard: 'stateTime >= 0.3', target: 'c' }] },
          c: {},
        },
      },
      { step: '100ms' },
    );
    world.step(10);
    expect(moves()).toEqual(['4: a > b', '7: b > c']);
  });

  it('reads delays as a parameter, a variable, a duration or milliseconds', () => {
    const { world, moves } = start(
      {
        timeUnit: 'min',
        params: { nap: 2 },
        vars: { wait: 0 },
        initial: 'a',
        states: {
          a: { after: { nap: 'b' } },
          b: { entry: 'wait = 3', after: { wait: 'c' } },
          c: { after: { '1h': 'd' } },
          d: { after: { 90000: 'e' } },
          e: {},
        },
      },
      { step: '1min' },
    );
    world.step(70);
    expect(moves()).toEqual(['2: a > b', '5: b > c', '65: c > d', '67: d > e']);
  });

  it('takes the shorter of two delays that fall in one step, and forgets a delay on leaving', () => {
    const { world, moves } = start({
      initial: 'a',
      states: { a: { after: { '0.9s': 'b', '0.2s': 'c', '3s': 'b' } }, b: {}, c: {} },
    });
    world.step(5);
    expect(moves()).toEqual(['1: a > c']);
  });

  it('counts a timer variable down to zero', () => {
    const { world, a } = start({ vars: { lock: { type: 'timer', initial: 0.25 } } }, { step: '100ms' });
    const seen = [0, 1, 2, 3, 4].map(() => [a.vars.lock, world.step()][0]);
    expect(seen).toEqual([0.3, 0.2, 0.1, 0, 0]);
  });

  it.each([
    ['shallow', 'work.deep.first'],
    ['deep', 'work.deep.second'],
  ])('resumes through %s history', (history, resumed) => {
    const { world, a } = start({
      initial: 'work',
      states: {
        work: {
          on: { pause: 'rest' },
          initial: 'plain',
          states: {
            plain: { on: { next: 'deep' } },
            deep: { initial: 'first', states: { first: { on: { on: 'second' } }, second: {} } },
            back: { id: 'back', type: 'history', history },
          },
        },
        rest: { on: { resume: '#back' } },
      },
    });
    for (const event of ['next', 'on', 'pause', 'resume']) a.send(event);
    world.step();
    expect(a.states).toEqual([resumed]);
  });

  it('follows onDone once every region is final, and takes several targets', () => {
    const region = { initial: 'busy', states: { busy: {}, end: { type: 'final' } } };
    const { world, a } = start({
      initial: 'job',
      states: {
        job: {
          type: 'parallel',
          on: { finish: { target: ['.x.end', '.y.end'] } },
          onDone: 'paid',
          states: { x: region, y: region },
        },
        paid: {},
      },
    });
    a.send('finish');
    world.step();
    expect(a.states).toEqual(['paid']);
  });

  it('keeps a creature in a top-level final state, without ticks or events', () => {
    const { world, a } = start({
      vars: { n: 0 },
      tick: 'n += 1',
      on: { wake: '.a' },
      always: { guard: "matches(self, 'end')", target: '.a' },
      initial: 'a',
      states: { a: { tick: [{ target: 'end' }] }, end: { type: 'final' } },
    });
    world.step();
    a.send('wake');
    world.step(3);
    expect([a.states, a.vars.n]).toEqual([['end'], 1]);
  });

  it('shows "*" only the events of content', () => {
    const { world, a } = start({
      vars: { heard: 0 },
      initial: 'a',
      states: {
        a: {
          on: { '*': { actions: 'heard += 1' } },
          after: { '1s': { actions: 'heard += 0' } },
          always: { guard: 'heard > 9', target: 'b' },
        },
        b: {},
      },
    });
    a.send('constructor');
    world.step(3);
    expect(a.vars.heard).toBe(1);
  });

  it('starts in a given state, running only the entries on its path', () => {
    const { world, a, emitted } = start(
      {
        on: { again: { target: '.p', reenter: true } },
        initial: 'q',
        states: {
          q: { entry: say('q') },
          p: {
            entry: say('p'),
            initial: 'x',
            states: { x: { entry: say('x') }, y: { entry: say('y'), after: { '2s': '#brain.q' } } },
          },
        },
      },
      { spawn: [{ species: 'critter', name: 'a', state: 'p.y' }] },
    );
    expect(emitted()).toEqual(['p', 'y']);
    world.step(2);
    expect(a.states).toEqual(['q']);
    a.send('again');
    world.step();
    expect(a.states).toEqual(['p.x']);
  });

  it("delivers a send at the receiver's next turn, with its data", () => {
    const { world, of } = start(
      {
        params: { caller: false },
        events: { hello: { from: 'brain', volume: { default: 3 } } },
        senses: { others: { of: 'brain' } },
        tick: [{ guard: 'caller && time == 1', each: 'others', actions: "send(it, 'hello', { from: self })" }],
        on: { hello: { actions: "emit('heard', { from: event.from, volume: event.volume })" } },
      },
      { spawn: [{ species: 'critter' }, { species: 'critter', params: { caller: true } }, { species: 'critter' }] },
    );
    world.step(3);
    expect(of('emit').map(({ tick, creature, data }) => [tick, creature, data])).toEqual([
      [1, 3, { from: 2, volume: 3 }],
      [2, 1, { from: 2, volume: 3 }],
    ]);
  });

  it('runs the entry of a spawned creature at once and its tick on the next step', () => {
    const { world, of } = start({
      vars: { young: false },
      entry: say('born'),
      tick: [say('tick'), { guard: 'time == 1', actions: 'spawn(self, { count: 2, vars: { young: true } })' }],
    });
    world.step(2);
    expect(of('emit').map(({ tick, creature, event }) => `${tick} ${creature} ${event}`)).toEqual([
      '0 1 born',
      '1 1 tick',
      '1 2 born',
      '1 3 born',
      '2 1 tick',
      '2 2 tick',
      '2 3 tick',
    ]);
    expect(world.get(3).vars.young).toBe(true);
  });

  it('stops a list when its creature is removed', () => {
    const { world, emitted, a } = start({ tick: [say('before'), 'remove(self)', say('after')], lateTick: say('late') });
    world.step(2);
    expect([emitted(), a.exists]).toEqual([['before'], false]);
  });

  it('runs the script, then the world, then creatures, and clamps every write', () => {
    const { world, a } = start(
      {
        needs: { world: { heat: 0, missing: 7 } },
        vars: { felt: { initial: 0, max: 20 } },
        tick: 'felt = world.heat + world.missing',
      },
      { vars: { heat: 0 }, tick: 'heat += 1', script: [{ tick: 2, to: 'world', set: { heat: 10 } }] },
    );
    expect([1, 2, 3, 4, 5].map(() => [world.step(), a.vars.felt][1])).toEqual([8, 18, 19, 20, 20]);
  });

  it('gives turns group by group, shuffled within each', () => {
    const { world, of } = start(
      { tick: say('turn') },
      {
        order: ['early'],
        shuffle: true,
        spawn: [
          { species: 'critter', count: 6 },
          { species: 'early', count: 6 },
        ],
      },
      { 'species/early.json': { id: 'early', behavior: 'brain' } },
    );
    world.step(2);
    const ids = of('emit').map(({ creature }) => creature);
    expect(ids.slice(0, 6).toSorted((a, b) => a - b)).toEqual([7, 8, 9, 10, 11, 12]);
    expect(ids.slice(12)).not.toEqual(ids.slice(0, 12));
  });

  it('gives each creature a stream of its own, which looking does not draw on', () => {
    const roll = (count, seed) => {
      const { world, a } = startOn(
        critter(
          { vars: { sum: 0 }, tick: 'sum += random()' },
          {
            spawn: [
              { species: 'critter', name: 'a' },
              { species: 'critter', count },
            ],
          },
        ),
        { engine, seed },
      );
      for (let i = 0; i < 400; i++) {
        world.step();
        if (count > 0) world.save();
      }
      return a.vars.sum;
    };
    expect(roll(3, 5)).toBe(roll(0, 5));
    expect(roll(0, 6)).not.toBe(roll(0, 5));
    expect(Math.abs(roll(0, 5) - 200)).toBeLessThan(25);
  });
});
