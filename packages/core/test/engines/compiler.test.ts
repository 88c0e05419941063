import { createWorld, defineWord, loadWorld } from '@ethogram/core';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { simulationOf } from '../../src/api/world.ts';
import { TURNS_TO_PIN } from '../../src/engines/compiler/engine.ts';
import { MOST_NODES } from '../../src/engines/compiler/transitions.ts';
import { contentOf, critter, engines, start } from '../../../../test/support/harness.ts';
import { expectSameRun } from './twins.ts';

afterEach(() => vi.unstubAllGlobals());

/** Collects all source that is turned into code from now on. */
function watchCompiling() {
  const sources = [];
  const construct = (target, args) => (sources.push(args.at(-1)), new target(...args));
  vi.stubGlobal('Function', new Proxy(Function, { construct }));
  return sources;
}

const blinker = {
  params: { rate: 1 },
  vars: { charge: 0, flashes: 0 },
  initial: 'dark',
  states: {
    dark: { tick: ['charge += rate', { guard: 'charge >= 3', target: 'lit' }] },
    lit: { entry: ['flashes += 1', 'charge = 0'], after: { '1s': 'dark' } },
  },
};

describe('the choice of engine', () => {
  test('is compiled unless said otherwise', () => {
    expect(start(critter(blinker)).world.engine).toBe('compiled');
    expect(start(critter(blinker), { engine: 'reference' }).world.engine).toBe('reference');
  });
});

describe('generated code', () => {
  test('is made once: not again for a new parameter, a new world or a loaded one', () => {
    const content = contentOf(critter(blinker));
    const sources = watchCompiling();
    const world = createWorld(content, 'here');
    world.step(6);
    expect(sources.splice(0).length).toBeGreaterThan(0);

    world.setParam('critter', 'rate', 3);
    world.step(4);
    expect(world.get('a').vars.flashes).toBe(6);
    createWorld(content, 'here', { seed: 2 }).step(6);
    loadWorld(content, world.save()).world.step(6);
    expect(sources).toEqual([]);
  });

  test('for a busy behavior is pinned once, still follows parameters, and gives way when the world grows', () => {
    const count = 2000;
    const { world } = start(critter({ ...blinker, params: { rate: 0 } }, { spawn: [{ species: 'critter', count }] }));
    world.step();
    const sources = watchCompiling();
    world.step(TURNS_TO_PIN / count + 10);
    world.setParam('critter', 'rate', 1);
    world.step();
    for (let i = 0; i < count; i++) world.spawn({ species: 'critter' });
    world.step();
    expect(sources).toHaveLength(1);
    expect(world.creatures().map(({ vars }) => vars.charge)).toEqual([
      ...Array(count).fill(2),
      ...Array(count).fill(1),
    ]);
  });

  test('holds none of the strings of content', () => {
    const hostile = ['");globalThis.evil=1;("', '`${evil}`', '*/evil/*', '</script>evil', '\u2028evil', '__proto__'];
    const quoted = (text) => JSON.stringify(text);
    const state = 'evil"];}`//';
    const files = critter({
      params: { evilTable: { default: Object.fromEntries(hostile.map((text, i) => [text, i + 1])) } },
      vars: { evilText: '', constructor: 0, store: 0, s: 1 },
      formulas: { evilFormula: { args: { own: 'string' }, value: 'evilTable[own] * s' } },
      tick: hostile.flatMap((text) => [
        `evilText = ${quoted(text)}`,
        'let tick = evilFormula(evilText)',
        'constructor += tick',
        "emit('evilEvent', { evilField: `evil ${evilText}` })",
      ]),
      initial: state,
      states: { [state]: { tick: { guard: `matches(self, ${quoted(state)})`, actions: 'store += 1' } } },
    });
    const sources = watchCompiling();
    const { world, a, of } = start(files);
    world.step();
    expect(a.vars).toEqual({ evilText: '__proto__', constructor: 21, store: 1, s: 1 });
    expect(of('emit').map(({ data }) => data.evilField)).toEqual(hostile.map((text) => `evil ${text}`));
    expect(sources.length).toBeGreaterThan(0);
    expect(sources.join()).not.toMatch(/evil|__proto__|constructor/);
  });

  test('copes with the longest expressions and lists', () => {
    const ladder = `${'n > 1 && '.repeat(200)}true`;
    const tick = [...Array(1000).fill('n += step'), { guard: ladder, actions: `n = ${'n + '.repeat(400)}1` }];
    const content = contentOf(critter({ vars: { n: 0 }, formulas: { step: '1' }, tick }));
    const world = createWorld(content, 'here');
    world.step();
    expect(world.get('a').vars.n).toBe(1000 * 400 + 1);
  });

  test.each(engines)("sees what a game's word does to the world in the middle of a turn, in %s", (engine) => {
    let world;
    const meddle = defineWord({
      name: 'meddle',
      description: 'Makes the store grow, and changes a parameter.',
      returns: 'number',
      run() {
        if (world.tick === 1) for (let i = 0; i < 200; i++) world.spawn({ species: 'critter' });
        world.setParam('critter', 'rate', 5);
        return 1;
      },
    });
    const files = critter({
      params: { rate: 1 },
      vars: { n: 0 },
      formulas: { one: 'meddle()' },
      tick: ['n = rate', 'n += self.one + rate'],
    });
    ({ world } = start(files, { engine, words: [meddle] }));
    world.step();
    expect(world.get('a').vars.n).toBe(7);
  });
});

describe('the transition cache', () => {
  test('stays bounded while a chart keeps finding new ways through', () => {
    const flipTo = (target) => ({
      on: { flip: [...Array.from({ length: 40 }, () => ({ guard: 'false' })), { guard: 'chance(0.5)', target }] },
    });
    const region = { initial: 'off', states: { off: flipTo('on'), on: flipTo('off') } };
    const states = Object.fromEntries(Array.from({ length: 12 }, (_, i) => [`r${i}`, region]));
    const content = contentOf(critter({ type: 'parallel', tick: "send(self, 'flip')", states }));
    const world = createWorld(content, 'here');
    const { transitions } = simulationOf(world).engine;
    const sizes = Array.from({ length: 120 }, () => (world.step(), transitions.size));
    // It is trimmed between steps, so one step's ways may come on top.
    expect(Math.max(...sizes)).toBeLessThan(1.05 * MOST_NODES);
    expect(sizes.at(-1)).toBeLessThan(Math.max(...sizes));

    const reference = createWorld(content, 'here', { engine: 'reference' });
    reference.step(120);
    expect(world.hash()).toBe(reference.hash());
  });

  test('repeats no action or roll when a guard first answers the other way', () => {
    const files = critter({
      vars: { n: 0 },
      tick: "send(self, 'go')",
      initial: 'out',
      states: {
        out: { on: { go: { guard: 'chance(1)', actions: 'n += 1', target: 'through' } } },
        through: { always: [{ guard: 'n == 3', actions: "emit('third')", target: 'out' }, 'out'] },
      },
    });
    const events = expectSameRun(contentOf(files), 'here', 6);
    expect(events.filter(({ type }) => type === 'emit').map(({ tick }) => tick)).toEqual([4]);
  });

  test.each(engines)('enters a parallel state again that is left for its own history, in %s', (engine) => {
    const regions = { left: { after: { '1s': 'back' } }, right: {}, back: { type: 'history' } };
    const both = { type: 'parallel', entry: "emit('in')", exit: "emit('out')", states: regions };
    const { world, emitted } = start(critter({ initial: 'both', states: { both } }), { engine });
    world.step();
    expect(emitted()).toEqual(['in', 'out', 'in']);
    expect(loadWorld(world.content, world.save()).changes).toEqual([]);
  });

  test.each(engines)('keeps the regions beside such a state active, in %s', (engine) => {
    const regions = { left: { after: { '1s': 'back' } }, right: {}, back: { type: 'history' } };
    const beside = { initial: 'deep', states: { deep: {} } };
    const states = { beside, both: { type: 'parallel', states: regions } };
    const { world, a } = start(critter({ type: 'parallel', states }), { engine });
    world.step();
    expect(a.states).toEqual(['beside.deep', 'both.left', 'both.right']);
  });

  test.each(engines)("makes a fault in a transition's guard that creature's alone, in %s", (engine) => {
    const on = { go: { guard: '1 / n > 0', target: '.gone' } };
    const files = critter({
      vars: { n: 0 },
      tick: "send(self, 'go')",
      on,
      initial: 'here',
      states: { here: {}, gone: {} },
    });
    const { world, of } = start(files, { engine });
    world.step(3);
    expect(of('fault')).toMatchObject([
      { tick: 2, code: 'not-finite', states: ['here'], file: 'behaviors/brain.json' },
    ]);
  });
});
