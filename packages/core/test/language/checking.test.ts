import { defaultLimits } from '@ethogram/core';
import { describe, expect, it } from 'vitest';
import { critter, diagnosticsOf } from '../../../../test/support/harness.ts';

const base = {
  params: { speed: { default: 1, min: 0, max: 5 } },
  vars: { hunger: 0, mood: { oneOf: ['calm', 'wild'] }, pal: { type: 'creature', of: 'brain' } },
  routines: { flee: ['hunger = 0'] },
};
const chart = (a, more = {}) => ({ initial: 'a', states: { a, b: {}, ...more } });

/** Expects one diagnostic, and gives it with the text it points at. */
function only(behavior, world?, files?) {
  const diagnostics = diagnosticsOf(critter({ ...base, ...behavior }, world, files));
  expect(diagnostics).toHaveLength(1);
  const [{ frame, length }] = diagnostics;
  return { ...diagnostics[0], marked: frame.text.slice(frame.column - 1, frame.column - 1 + length) };
}

describe('a mistake in an expression', () => {
  it.each([
    ['flea()', 'unknown-word', 'flea', 'Did you mean "flee"?'],
    ['hunger = "x" == "y" ? hungr : 1', 'unknown-name', 'hungr', 'Did you mean "hunger"?'],
    ['speed = 2', 'not-writable', 'speed', 'parameter'],
    ['pal.hunger = 1', 'not-writable', 'pal.hunger', 'shared'],
    ['hunger = pal.hungry', 'unknown-field', 'hungry', 'Did you mean "hunger"?'],
    ['hunger = 0,5', 'syntax', ',', 'decimal point'],
    ['emit(‘hi’)', 'syntax', '‘', 'curly'],
    ['if (hunger > 1) hunger = 0', 'syntax', 'if', '"guard"'],
    ['hunger++', 'syntax', '++', '+= 1'],
    ['hunger = 1; hunger = 2', 'syntax', ';', 'list'],
    ['hunger == 1', 'no-effect', 'hunger == 1', 'one "="'],
    ['hunger = true', 'wrong-type', 'true', 'a number'],
    ["mood = 'wilt'", 'not-one-of', "'wilt'", 'Did you mean "wild"?'],
    ['hunger = clamp(1)', 'wrong-arguments', 'clamp(1)', 'low: number'],
    ['hunger = Math.abs(1)', 'unknown-name', 'Math', 'abs('],
    ["spawn('criter')", 'unknown-species', "'criter'", 'critter'],
    ["send(pal, 'hi', { loud: 1 })", 'unknown-field', 'loud', 'events'],
    ['hunger = world.heat', 'unknown-field', 'heat', 'needs'],
    ['hunger = event.size', 'not-allowed', 'event', '"on"'],
    ['hunger = globalThis', 'unknown-name', 'globalThis', 'nothing named'],
    ['hunger = self.constructor', 'unknown-field', 'constructor', 'no field'],
    ["hunger = 'a'.length", 'unknown-field', 'length', 'a string'],
  ])('%s', (action, code, marked, hint) => {
    expect(only({ tick: [action] })).toMatchObject({
      severity: 'error',
      code,
      marked,
      file: 'behaviors/brain.json',
      message: expect.stringContaining(hint),
    });
  });

  it.each([
    [null],
    [''],
    [' '],
    ['hungry'],
    ['hunger'],
    ['hunger = 1'],
    ['pal'],
    ["matches(self, 'c')"],
    ['spawn(self) == null'],
  ])('never takes the guard %j as true', (guard) => {
    expect(only(chart({ tick: [{ guard, target: 'b' }] })).severity).toBe('error');
  });

  it('keeps chance out of formulas, senses and always', () => {
    for (const behavior of [
      { formulas: { f: 'random()' } },
      { senses: { s: { where: 'chance(0.5)' } } },
      chart({ always: { guard: 'chance(0.5)', target: 'b' } }),
    ]) {
      expect(only(behavior).message).toContain('draws chance');
    }
  });

  it('is reported once, however many behaviors inherit it and formulas use it', () => {
    expect(
      only(
        { formulas: { f: 'hungr + 1', g: 'f * 2' }, tick: 'hunger = g' },
        {},
        { 'behaviors/child.json': { id: 'child', extends: 'brain' } },
      ).marked,
    ).toBe('hungr');
  });

  it('shows the chain of a recursion, also through another creature', () => {
    expect(only({ formulas: { f: 'g', g: 'pal.f' } }).message).toContain('f → g → f');
  });
});

describe('limits', () => {
  const chain = (count, value) =>
    Object.fromEntries(Array.from({ length: count + 1 }, (_, i) => [`f${i}`, i === count ? '1' : value(`f${i + 1}`)]));

  it.each([
    ['formulaCost', { formulas: chain(40, (next) => `${next} + ${next}`) }],
    ['depth', { formulas: chain(3000, (next) => next) }],
    ['depth', { tick: `hunger = ${'('.repeat(900)}1${')'.repeat(900)}` }],
    ['expressionLength', { tick: `hunger = ${'1 + '.repeat(600)}1` }],
    ['states', { initial: 's0', states: Object.fromEntries(Array.from({ length: 2500 }, (_, i) => [`s${i}`, {}])) }],
  ])('names %s', (limit, behavior) => {
    expect(only(behavior).message).toContain(`"${limit}"`);
  });

  it('does not call the states beyond the limit unknown', () => {
    const states = Object.fromEntries(Array.from({ length: 2500 }, (_, i) => [`s${i}`, {}]));
    const behavior = { initial: 's2499', states, tick: { guard: "matches(self, 's2498')", target: '.s2499' } };
    expect(only(behavior, { spawn: [{ species: 'critter', state: 's2499' }] }).message).toContain('"states"');
  });

  it('checks a chart of just as many states as are allowed', () => {
    const states = Object.fromEntries(Array.from({ length: defaultLimits.states }, (_, i) => [`s${i}`, {}]));
    expect(only({ initial: 'nowhere', states }).code).toBe('unknown-state');
  });

  it('refuses a world of too many creatures without making them', () => {
    expect(only({}, { spawn: [{ species: 'critter', count: 1e9 }] }).message).toContain('1000000');
  });
});

describe('a mistake in a chart', () => {
  it.each([
    ['unknown-state', chart({ on: { go: 'resing' } }, { resting: {} }), 'Did you mean "resting"?'],
    ['unknown-state', { ...chart({}), on: { go: 'b' } }, 'Did you mean ".b"?'],
    ['missing-initial', { states: { a: {} } }, '"initial"'],
    ['duplicate-id', chart({ id: 'x' }, { c: { id: 'x' } }), '"a"'],
    ['bad-rule', chart({ always: { actions: 'hunger = 1' } }), 'needs a target'],
    ['bad-rule', chart({ lateTick: [{ target: 'b' }] }), '"tick"'],
    ['bad-target', chart({ on: { go: { target: ['a', 'b'] } } }), 'regions'],
    ['bad-duration', chart({ after: { '3 weeks': 'b' } }), '"1.5s"'],
    ['unknown-name', chart({ after: { sped: 'b' } }), 'Did you mean "speed"?'],
    ['bad-name', { formulas: { time: '1' } }, 'reserved'],
    ['duplicate-name', { formulas: { speed: '1' } }, '"params"'],
    ['hides-handler', { ...chart({ on: { go: { actions: 'hunger = 1' } } }), on: { go: '.b' } }, 'in place of'],
    [
      'resets-regions',
      { type: 'parallel', on: { go: '.x.b' }, states: { x: chart({}), y: chart({}) } },
      'other regions',
    ],
  ])('%s', (code, behavior, hint) => {
    expect(only(behavior)).toMatchObject({ code, message: expect.stringContaining(hint) });
  });
});

describe('a mistake in a value or a world', () => {
  it.each([
    ['out-of-range', { spawn: [{ species: 'critter', params: { speed: 9 } }] }, 'maximum of 5'],
    ['unknown-state', { spawn: [{ species: 'critter', state: 'nap' }] }, '"nap"'],
    ['bad-duration', { step: '0s' }, 'above 0'],
    ['unknown-creature', { script: [{ tick: 1, to: 'b', event: 'go' }] }, '"b"'],
    ['unknown-var', { script: [{ tick: 1, to: 'a', set: { hungr: 1 } }] }, 'Did you mean "hunger"?'],
  ])('%s', (code, world, hint) => {
    expect(only({}, world)).toMatchObject({ code, file: 'worlds/here.json', message: expect.stringContaining(hint) });
  });

  it('names the world that inherits a script, if the mistake is found there', () => {
    const script = [{ tick: 1, to: 'a', set: { hunger: 1 } }];
    const heir = { id: 'there', extends: 'here', spawn: [{ species: 'critter', name: 'b' }] };
    expect(only({}, { script }, { 'worlds/there.json': heir })).toMatchObject({
      file: 'worlds/here.json',
      message: expect.stringMatching(/named "a"\..* The world "\w+:there" inherits this entry\.$/),
    });
    expect(only({}, {}, { 'worlds/there.json': { ...heir, script } }).message).not.toContain('inherits');
  });

  it('names the quotes round a number', () => {
    expect(only({ params: { rate: '0.5' }, tick: 'hunger += rate' }).message).toContain('without quotes');
  });

  it('says which word needs which space', () => {
    expect(only({ tick: 'wander(speed, 9)' }).message).toMatch(/wander\(\).*"plane".*"none"/);
  });

  it('checks a child again once it deletes what an inherited expression reads', () => {
    const child = { id: 'child', extends: 'brain', params: { speed: null } };
    expect(only({ tick: 'hunger += speed' }, {}, { 'behaviors/child.json': child }).message).toContain(
      'Behavior "child" has nothing named "speed"',
    );
  });
});
