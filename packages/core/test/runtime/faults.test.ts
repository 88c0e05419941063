import { describe, expect, it } from 'vitest';
import { critter, engines, start } from '../../../../test/support/harness.ts';

describe.each(engines)('faults on the %s engine', (engine) => {
  /** Runs a broken creature `a` beside a sound one. */
  function run(behavior, limits = {}, count = 0) {
    const files = critter(
      behavior,
      {
        spawn: [
          { species: 'critter', name: 'a' },
          { species: 'sound', name: 'b' },
          { species: 'sound', count },
        ],
      },
      {
        'behaviors/sound.json': { id: 'sound', vars: { n: 0 }, tick: 'n += 1' },
        'species/sound.json': { id: 'sound', behavior: 'sound' },
      },
    );
    const running = start(files, { engine, limits });
    running.world.step(4);
    expect(running.world.get('b').vars.n).toBe(4);
    return { ...running, faults: running.of('fault') };
  }

  it('reports a division by zero once, with file, line and state, and freezes the creature', () => {
    const text =
      '{\n "id": "brain",\n "vars": { "n": 2, "x": 0 },\n "initial": "idle",\n "states": { "idle": { "tick": ["n -= 1",\n  "x = 1 / n"] } }\n}';
    const { world, of, a } = start(critter({}, {}, { 'behaviors/brain.json': text }), { engine });
    world.step(5);
    expect(of('fault')).toMatchObject([
      { tick: 2, creature: 1, code: 'not-finite', file: 'behaviors/brain.json', line: 6, column: 4, states: ['idle'] },
    ]);
    expect(a.toJSON()).toMatchObject({ vars: { n: 0, x: 1 }, fault: { code: 'not-finite' } });
  });

  it.each([
    ['not-finite', { vars: { x: 1e300 }, tick: 'x *= x' }],
    ['not-finite', { vars: { x: 0 }, tick: [{ guard: 'sqrt(-1) > 0', actions: 'x = 1' }] }],
    ['gone', { vars: { x: 0, pal: { type: 'creature', of: 'brain' } }, tick: 'x = pal.x' }],
    ['missing-key', { params: { t: { default: { a: 1 } } }, vars: { x: 0 }, tick: "x = t['constructor']" }],
    ['not-finite', { vars: { x: 0 }, entry: 'x = 1 / x' }],
  ])('keeps a %s fault to one creature', (code, behavior) => {
    expect(run(behavior).faults).toMatchObject([{ creature: 1, code }]);
  });

  it('names the states of an always loop', () => {
    const { faults } = run({
      initial: 'calm',
      states: { calm: { tick: [{ target: 'ping' }] }, ping: { always: 'pong' }, pong: { always: 'ping' } },
    });
    expect(faults).toHaveLength(1);
    expect(faults[0].message).toMatch(/100 transitions.*"p[io]ng", "p[io]ng"/);
  });

  it.each([
    [
      'waitingEvents',
      { senses: { all: { of: 'sound' } }, tick: Array.from({ length: 4 }, () => "send(first(all), 'hi')") },
      { waitingEvents: 3 },
    ],
    [
      'visitsPerTurn',
      { vars: { x: 0 }, senses: { all: {} }, tick: 'x = sum(all, sum(all, count(all)))' },
      { visitsPerTurn: 500 },
    ],
    ['effectsPerTurn', { tick: "spawn('sound', { count: 1e9 })" }, { effectsPerTurn: 20 }],
    ['spawnsPerStep', { tick: "spawn('sound', { count: 30 })" }, { spawnsPerStep: 20 }],
    ['creatures', { tick: "spawn('sound', { count: 30 })" }, { creatures: 20 }],
    ['depth', { entry: 'spawn(self)' }, {}],
    ['expressionLength', { vars: { s: 'abcdefgh' }, tick: Array.from({ length: 9 }, () => 's = `${s}${s}`') }, {}],
  ])('names the limit %s', (limit, behavior, limits) => {
    const { faults } = run(behavior, limits, 10);
    expect(faults).toHaveLength(1);
    expect(faults[0].message).toContain(`"${limit}"`);
  });

  it('never lets a reference become a creature spawned later', () => {
    const { world, a } = start(critter({ vars: { pal: { type: 'creature' } }, formulas: { alone: 'pal == null' } }), {
      engine,
    });
    const pal = world.spawn({ species: 'critter' });
    a.set({ pal });
    expect(a.read('alone')).toBe(false);
    pal.remove();
    world.step();
    const later = world.spawn({ species: 'critter' });
    expect([a.vars.pal, a.read('alone'), pal.exists, later.id]).toEqual([null, true, false, 3]);
  });
});
