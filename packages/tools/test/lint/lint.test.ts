import { describe, expect, test } from 'vitest';
import { lint } from '@ethogram/tools/authoring';
import { contentOf, pack } from '../../../../test/support/packs.ts';

const base = {
  id: 'grazer',
  params: { grazeAbove: 0.5, restBelow: 0.2 },
  vars: { hunger: { initial: 0, min: 0, max: 1 } },
  tick: ['hunger += 0.01 * dt'],
  initial: 'resting',
  states: {
    resting: { tick: [{ guard: 'hunger > grazeAbove', target: 'grazing' }] },
    grazing: { tick: ['hunger -= 0.05', { guard: 'hunger < restBelow', target: 'resting' }] },
  },
};
const species = (id, params = {}) => ({ [`species/${id}.json`]: { id, behavior: 'grazer', params } });

/** The warnings for the grazer with `patch` merged in. */
function warnings(patch = {}, files = {}) {
  const patched = { 'behaviors/patch.json': typeof patch === 'string' ? patch : { patches: 'grazer', ...patch } };
  return lint(contentOf(pack('farm', { 'behaviors/grazer.json': base, ...patched, ...species('goat'), ...files })));
}
const codes = (...args) => warnings(...args).map(({ code }) => code);
const whileResting = (...rules) => ({ states: { resting: { tick: { $add: rules } } } });
const toGrazing = (guard) => ({ guard, target: 'grazing' });
const noting = (guard) => ({ guard, actions: "emit('noted')" });

test('a sound behavior has no warnings', () => expect(warnings()).toEqual([]));

describe('impossible-guard', () => {
  test('gives the range that rules it out', () => {
    expect(warnings(whileResting(noting('hunger > 1.1')))).toMatchObject([
      {
        severity: 'warning',
        code: 'impossible-guard',
        file: 'behaviors/patch.json',
        message: expect.stringContaining('at most 1'),
      },
    ]);
  });

  test.each([
    'hunger > 1',
    '0 > hunger',
    'hunger > 0.6 && hunger < 0.4',
    'hunger * 2 + 1 > 3',
    '!(hunger <= 1)',
    'stateTime < 0',
    'min(hunger, 0.3) > grazeAbove',
    'chance(0.5) && hunger == 2',
  ])('%s cannot hold', (guard) => expect(codes(whileResting(noting(guard)))).toEqual(['impossible-guard']));

  test.each([
    'hunger >= 1',
    'hunger > 2 || hunger < 0.1',
    'chance(0.5) && !chance(0.5)',
    'random() > 0.6 && random() < 0.4',
  ])('%s can hold', (guard) => expect(codes(whileResting(noting(guard)))).toEqual([]));

  test('a guard inside another is judged with it, until something is written', () => {
    const inner = (...before) => whileResting({ guard: 'hunger < 0.1', actions: [...before, noting('hunger > 0.3')] });
    expect(codes(inner())).toEqual(['impossible-guard']);
    expect(codes(inner('hunger += 0.5'))).toEqual([]);
  });

  test('names the one species whose numbers cause it', () => {
    expect(warnings({}, species('ibex', { grazeAbove: 1.5 }))).toMatchObject([
      {
        code: 'impossible-guard',
        message: expect.stringMatching(/species "ibex".*grazeAbove is 1\.5 \(species\/ibex\.json:5\)/),
      },
    ]);
  });

  test('a switch that some species has on is no mistake', () => {
    const patch = { params: { sings: false }, ...whileResting(noting('sings && hunger < 0.1')) };
    expect(codes(patch, species('lark', { sings: true }))).toEqual([]);
    expect(codes(patch)).toEqual(['impossible-guard']);
  });
});

describe('shadowed-rule', () => {
  test('cites the rule that wins', () => {
    expect(warnings(whileResting(toGrazing('hunger > 0.8')))).toMatchObject([
      {
        code: 'shadowed-rule',
        file: 'behaviors/patch.json',
        message: expect.stringContaining('behaviors/grazer.json:'),
      },
    ]);
  });

  test.each([
    [
      'two rules that cover it together',
      whileResting(toGrazing('hunger <= 0.5 && stateTime > 3'), toGrazing('stateTime > 5')),
    ],
    ['a rule with no guard in a first', whileResting({ first: [noting(), noting('hunger > 0.1')] })],
    ['an earlier handler', { on: { bell: ['.grazing', { guard: 'hunger > 0.1', target: '.resting' }] } }],
    ["a parent's rule", { tick: { $add: { guard: 'hunger > 0.4', target: '.grazing' } } }],
  ])('by %s', (_, patch) => expect(codes(patch)).toEqual(['shadowed-rule']));

  test.each([
    ['it is wider', whileResting(toGrazing('hunger > 0.4'))],
    ['a write comes between', whileResting('hunger += 0.4', toGrazing('hunger > 0.8'))],
    ['the earlier one is a roll', whileResting(toGrazing('chance(0.1)'), toGrazing('chance(0.1)'))],
    ['the earlier one has no target', whileResting(noting('hunger < 0.2'), noting('hunger < 0.1'))],
  ])('not if %s', (_, patch) => expect(codes(patch)).toEqual([]));
});

describe('flapping', () => {
  const crossed = { params: { restBelow: 0.7 } };

  test('gives the range in which it happens', () => {
    expect(warnings(crossed)).toMatchObject([
      {
        code: 'flapping',
        message: expect.stringMatching(/"resting" and "grazing" while hunger is above 0\.5 and below 0\.7/),
      },
    ]);
  });

  test.each([
    [{ berries: 0 }, 'berries > 0', 'berries < 1'],
    [{ tired: false }, 'tired != false', 'tired != true'],
  ])('not in a gap that %j never has a value in', (vars, there, back) => {
    const states = { resting: { tick: [toGrazing(there)] }, grazing: { tick: [{ guard: back, target: 'resting' }] } };
    expect(codes({ vars, states, params: { grazeAbove: null, restBelow: null } })).toEqual([]);
  });

  test('is found for one species alone', () => {
    expect(warnings({}, species('ibex', { grazeAbove: 0.1 }))[0].message).toMatch(/"ibex".*above 0\.1 and below 0\.2/);
  });

  test.each([
    ['the thresholds only meet', { params: { restBelow: 0.5 } }],
    ['entering resets the variable', { ...crossed, states: { grazing: { entry: 'hunger = 0' } } }],
    [
      'the way back waits',
      {
        ...crossed,
        states: { grazing: { tick: [{ guard: 'hunger < restBelow && stateTime > 9', target: 'resting' }] } },
      },
    ],
  ])('not if %s', (_, patch) => expect(codes(patch)).toEqual([]));
});

describe('states', () => {
  const sleeping = {
    initial: 'light',
    on: { bell: 'resting' },
    states: { light: { after: { '1s': 'deep' } }, deep: {} },
  };

  test('one that nothing leads to is reported once, not with its children', () => {
    expect(warnings({ states: { sleeping } })).toMatchObject([
      { code: 'unreachable-state', message: expect.stringContaining('"sleeping"') },
    ]);
  });

  test('a spawn entry or a child behavior may be what leads to it', () => {
    expect(
      codes(
        { states: { sleeping } },
        { 'worlds/w.json': { id: 'w', spawn: [{ species: 'goat', state: 'sleeping' }] } },
      ),
    ).toEqual([]);
    expect(
      codes(
        { states: { sleeping } },
        { 'behaviors/kid.json': { id: 'kid', extends: 'grazer', on: { dusk: '.sleeping' } } },
      ),
    ).toEqual([]);
  });

  test('one behind an impossible guard is never entered either', () => {
    expect(codes({ params: { grazeAbove: 2 } })).toEqual(['impossible-guard', 'unreachable-state']);
  });

  test('one with no way out is reported, unless it is final, removes the creature or is left by a parent', () => {
    const withEnd = (end, more) => ({ states: { resting: { on: { hit: 'end' } }, end }, ...more });
    expect(codes(withEnd({}))).toEqual(['dead-end-state']);
    expect(codes(withEnd({ on: { hit: 'end' } }))).toEqual(['dead-end-state']);
    expect(codes(withEnd({ type: 'final' }))).toEqual([]);
    expect(codes(withEnd({ entry: 'remove(self)' }))).toEqual([]);
    expect(codes(withEnd({}, { on: { revive: '.resting' } }))).toEqual([]);
  });
});

describe('unused fields and unhandled events', () => {
  const fields = { params: { size: 1 }, vars: { age: 0 } };

  test('a parameter and a variable that nothing names', () =>
    expect(codes(fields)).toEqual(['unused-param', 'unused-var']));

  test('a delay, a look, a write or another creature counts as use', () => {
    expect(codes({ ...fields, entry: 'age = 1', states: { resting: { after: { size: 'grazing' } } } })).toEqual([]);
    const watcher = { id: 'watcher', senses: { old: { of: 'goat', where: 'it.age > 1' } } };
    const look = { id: 'goat', behavior: 'grazer', look: { size: 'size' } };
    expect(codes(fields, { 'behaviors/watcher.json': watcher, 'species/goat.json': look })).toEqual([]);
  });

  test('a scenario counts where it names a field, but not in its prose', () => {
    const scenario = (more) => ({ 'scenarios/s.json': { id: 's', world: 'field', for: 1, ...more } });
    expect(codes(fields, scenario({ set: { 'goat.size': 2 }, expect: [{ who: 'goat', holds: 'age > 0' }] }))).toEqual(
      [],
    );
    const prose = { description: 'Of size and age.', expect: [{ who: 'goat', exists: true }] };
    expect(codes(fields, scenario(prose))).toEqual(['unused-param', 'unused-var']);
  });

  test('a local of the same name is no use of a field', () =>
    expect(codes({ params: { size: 1 }, entry: ['let size = 1', 'hunger = size'] })).toEqual(['unused-param']));

  test('an event that no receiver handles', () => {
    const sending = (on) => ({ entry: "send(self, 'bell')", on });
    expect(warnings(sending({ bells: '.resting' }))).toMatchObject([
      { code: 'unhandled-event', message: expect.stringContaining('"bells"') },
    ]);
    expect(codes(sending({ bell: '.resting' }))).toEqual([]);
    expect(codes(sending({ '*': '.resting' }))).toEqual([]);
  });
});

describe('a comment silences a warning in place', () => {
  const file = (above, beside) =>
    `{ "patches": "grazer",\n"params": { "size": 1 },\n${above}\n"entry": [\n{ "guard": "hunger > 2", "actions": "hunger = 0" } ${beside}\n],\n"vars": { "age": 0 } }`;

  test.each([
    ['// ethogram-ignore impossible-guard: kept for mods', ''],
    ['/* ethogram-ignore flapping, impossible-guard */', ''],
    ['', '// ethogram-ignore'],
  ])('%s %s', (above, beside) => expect(codes(file(above, beside))).toEqual(['unused-param', 'unused-var']));

  test('only the one it names, and a misspelt name is reported', () => {
    expect(codes(file('// ethogram-ignore flaping', ''))).toEqual([
      'unused-param',
      'unknown-warning',
      'impossible-guard',
      'unused-var',
    ]);
  });

  test("beside a species' parameter, for that species", () => {
    const ibex =
      '{ "id": "ibex", "behavior": "grazer", "params": {\n"grazeAbove": 1 // ethogram-ignore impossible-guard\n} }';
    expect(codes({}, { 'species/ibex.json': ibex })).toEqual([]);
  });
});
