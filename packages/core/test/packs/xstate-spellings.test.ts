import { describe, expect, test } from 'vitest';
import { diagnosticsOf } from '../../../../test/support/harness.ts';

/** A behavior with `top` among its own keys on line 2, and `inA` as the keys of its first state on line 4. */
const behavior = ({ top = '', inA = '' }) => `{ "id": "m", "initial": "a",
  ${top && `${top},`}
  "states": { "b": {}, "c": { "id": "sea", "initial": "d", "states": { "d": {} } }, "a": {
    ${inA}
  } } }`;
const mistakesIn = (text) => diagnosticsOf({ 'behaviors/m.json': text }).filter(({ severity }) => severity === 'error');

const READY = '"formulas": { "ready": "true", "isReady": "true" }';
const go = (keys) => `"on": { "GO": { "target": "b", ${keys} } }`;
const routine = (name) => `"routines": { "${name}": "emit('${name}')" }`;
const task = (name) => `"tasks": { "${name}": {} }`;
const OUT = ['Take it out.'];

/**
 * Each row has what is pasted, the code of its one message, and then what that says to write: in place of what was
 * pasted, and at the top of the behavior. `holder` is the text around it, and `given` is at the top already.
 */
function followTheAdvice(rows, { holder = (text) => text, given = '', place = 'inA' } = {}) {
  const at = (text, more = '') => {
    const top = [given, more, place === 'top' && text].filter(Boolean).join(', ');
    return behavior({ top, inA: place === 'top' ? '' : holder(text) });
  };
  test.each(rows)('%s', (pasted, code, rewritten, declared = '') => {
    const [mistake, ...others] = mistakesIn(at(pasted));
    expect(others).toEqual([]);
    expect(mistake).toMatchObject({ code, line: place === 'top' ? 2 : 4 });
    expect(mistake.message).toContain(rewritten === OUT ? OUT[0] : rewritten);
    expect(mistake.message).toContain(declared);
    expect(mistakesIn(at(rewritten === OUT ? '' : rewritten, declared))).toEqual([]);
  });
}

describe('at the top', () => {
  const needless = ['predictableActionArguments', 'preserveActionOrder', 'strict', '__xstatenode'];
  followTheAdvice(
    [
      ['"context": { "count": 0, "name": "Ann" }', 'unknown-key', '"vars": { "count": 0, "name": "Ann" }'],
      ...needless.map((key) => [`"${key}": true`, 'unknown-key', OUT]),
      ...['schema', 'schemas', 'types', 'tsTypes', 'output'].map((key) => [
        `"${key}": { "x": {} }`,
        'unknown-key',
        OUT,
      ]),
      ['"version": "1.0.0"', 'unknown-key', OUT],
      ['"key": "m"', 'unknown-key', OUT],
      ['"history": false', 'unknown-key', OUT],
    ],
    { place: 'top' },
  );

  test.each([
    ['"context": { "user": null, "at": { "x": 1 }, "bag": [] }', 'Write "vars". There, give each null'],
    ['"context": { "n": 1 }, "vars": { "m": 1 }', 'Move what it holds into "vars".'],
    ['"actions": { "log": {} }', '"routines"'],
    ['"guards": { "ready": {} }', '"formulas"'],
    ['"delays": { "SOON": 500 }', '"params"'],
    ['"services": { "load": {} }', '"tasks"'],
    ['"vars": { "user name": "" }', 'Write "userName".'],
  ])('%s', (top, advice) => {
    expect(mistakesIn(behavior({ top }))).toMatchObject([{ line: 2, message: expect.stringContaining(advice) }]);
  });
});

describe('in a state', () => {
  followTheAdvice(
    [
      ['"onEntry": ["ring()", "ring()"]', 'unknown-key', '"entry": ["ring()", "ring()"]'],
      ['"onExit": "ring()"', 'unknown-key', '"exit": "ring()"'],
      ['"activities": ["load"]', 'unknown-key', '"invoke": { "src": "load" }'],
      ['"activities": [{ "type": "xstate.invoke" }]', 'unknown-key', OUT],
      ['"invoke": ["load"]', 'wrong-type', '"invoke": { "src": "load" }'],
      ['"invoke": "load"', 'wrong-type', '"invoke": { "src": "load" }'],
      ['"invoke": []', 'wrong-type', OUT],
      ['"history": false', 'bad-value', OUT],
      ['"parallel": false', 'unknown-key', OUT],
      ['"data": { "x": 1 }', 'unknown-key', OUT],
      ['"order": 3', 'unknown-key', OUT],
      ['"transitions": []', 'unknown-key', OUT],
      ['"id": "m.a"', 'bad-name', OUT],
      ['"initial": { "target": [], "source": "#m.a" }', 'wrong-type', OUT],
      [
        '"on": [{ "event": "GO", "target": "b" }, { "event": "*", "target": "c" }, { "event": "GO", "target": "c" }]',
        'wrong-type',
        '"on": { "GO": [{ "target": "b" }, { "target": "c" }], "*": { "target": "c" } }',
      ],
      ['"after": [{ "delay": 500, "target": "b" }]', 'wrong-type', '"after": { "500": { "target": "b" } }'],
      ['"on": { "": [{ "target": "b" }] }', 'bad-name', '"always": [{ "target": "b" }]'],
    ],
    { given: `${routine('ring')}, ${task('load')}` },
  );
  const withChildren = (text) => `${text}, "states": { "x": {}, "y": {} }`;
  followTheAdvice(
    [
      ['"parallel": true', 'unknown-key', '"type": "parallel"'],
      ['"initial": { "target": ["#m.a.x"], "actions": [] }', 'wrong-type', '"initial": "x"'],
    ],
    { holder: withChildren },
  );
  const asChild = (text) => `"initial": "x", "states": { "x": {}, "h": { ${text} } }`;
  followTheAdvice(
    [
      ['"history": true', 'bad-value', '"type": "history"'],
      ['"history": "deep", "target": "x"', 'bad-state', '"type": "history"'],
    ],
    { holder: asChild },
  );
  followTheAdvice([['null', 'nothing-to-delete', '{}']], { holder: (text) => `"on": { "GO": ${text} }` });

  test('a list of one task has all its mistakes told at once', () => {
    const pasted = '"invoke": [{ "id": "job", "src": "load", "onDone": { "cond": "ready", "target": "b" } }]';
    expect(mistakesIn(behavior({ top: READY, inA: pasted })).map(({ message }) => message)).toEqual(
      ['Take out the square brackets', 'Unknown key "id". Take it out.', task('load'), '"guard": "ready"'].map((part) =>
        expect.stringContaining(part),
      ),
    );
    const rewritten = '"invoke": { "src": "load", "onDone": { "guard": "ready", "target": "b" } }';
    expect(mistakesIn(behavior({ top: `${READY}, ${task('load')}`, inA: rewritten }))).toEqual([]);
  });

  test('several tasks at once', () => {
    const [{ message }] = mistakesIn(behavior({ inA: '"invoke": [{ "src": "x" }, { "src": "y" }]' }));
    expect(message).toContain('give each a region');
  });
});

describe('in a transition', () => {
  followTheAdvice(
    [
      ['"cond": "ready"', 'unknown-key', '"guard": "ready"'],
      ['"cond": { "type": "xstate.guard", "name": "ready" }', 'unknown-key', '"guard": "ready"'],
      ['"cond": "is ready"', 'unknown-key', '"guard": "isReady"'],
      ['"guard": { "type": "ready" }', 'wrong-type', '"guard": "ready"'],
      ['"in": "#m.c.d"', 'unknown-key', `"guard": "matches(self, 'c.d')"`],
      ['"in": "#sea"', 'unknown-key', `"guard": "matches(self, '#sea')"`],
      ['"in": { "c": "d" }', 'unknown-key', `"guard": "matches(self, 'c.d')"`],
      ['"internal": false', 'unknown-key', '"reenter": true'],
      ['"internal": true', 'unknown-key', OUT],
      ['"source": "#m.a"', 'unknown-key', OUT],
      ['"eventType": "GO"', 'unknown-key', OUT],
    ],
    { holder: go, given: READY },
  );

  test.each([
    ['"guard": "ready", "in": "b"', `Add "&& matches(self, 'b')" to the guard`],
    ['"guard": { "type": "and", "guards": ["ready"] }', 'with &&, || and !'],
    ['"guard": { "type": "ready", "params": { "n": 1 } }', 'give the formula of that name "args"'],
    ['"guard": "context.count > 1"', 'with no "context."'],
  ])('%s', (keys, advice) => {
    expect(mistakesIn(behavior({ top: READY, inA: go(keys) }))).toMatchObject([
      { message: expect.stringContaining(advice) },
    ]);
  });
});

describe('an action', () => {
  const options = { holder: (text) => `"entry": [${text}]`, given: '"vars": { "count": 0, "name": "" }' };
  followTheAdvice(
    [
      ['"notify"', 'unknown-name', '"notify()"', routine('notify')],
      ['"timer"', 'unknown-name', '"timer()"', routine('timer')],
      ['"log"', 'unknown-name', '"log()"', routine('log')],
      ['"show the menu"', 'syntax', '"showTheMenu()"', routine('showTheMenu')],
      ['"count up"', 'syntax', '"countUp()"', routine('countUp')],
      ['"menu-open"', 'unknown-name', '"menuOpen()"', routine('menuOpen')],
      ['"inline:m.a#entry[0]"', 'syntax', '"inlineMAEntry0()"', routine('inlineMAEntry0')],
      ['{ "type": "ring bell", "params": { "times": 2 } }', 'unknown-key', '"ringBell()"', routine('ringBell')],
      [
        `{ "type": "xstate.assign", "assignment": { "count": 1, "name": "O'Neil" } }`,
        'unknown-key',
        String.raw`"count = 1", "name = 'O\\'Neil'"`,
      ],
      ['{ "type": "xstate.assign" }', 'unknown-key', '"count += 1"'],
      ['{ "type": "xstate.raise", "event": { "type": "GO" } }', 'unknown-key', `"send(self, 'GO')"`],
      ['{ "type": "xstate.send", "event": "LATER", "delay": 500 }', 'unknown-key', OUT],
      ['null', 'wrong-type', '"count += 1"'],
      ['{ "type": "xstate.log" }', 'unknown-key', `"emit('name')"`],
    ],
    options,
  );
});

describe('a name that nothing declares', () => {
  const formula = (name) => `"formulas": { "${name}": "true" }`;
  followTheAdvice(
    [
      ['"isHungry"', 'unknown-name', '"isHungry"', formula('isHungry')],
      ['"is hungry?"', 'syntax', '"isHungry"', formula('isHungry')],
      ['"user.isAdmin"', 'unknown-name', '"userIsAdmin"', formula('userIsAdmin')],
    ],
    { holder: (text) => go(`"guard": ${text}`) },
  );
  followTheAdvice(
    [
      ['"TIMEOUT"', 'unknown-name', '"TIMEOUT"', '"params": { "TIMEOUT": { "default": 1 } }'],
      ['"short wait"', 'syntax', '"shortWait"', '"params": { "shortWait": { "default": 1 } }'],
    ],
    { holder: (text) => `"after": { ${text}: "b" }` },
  );
  followTheAdvice(
    [
      ['"fetchUser"', 'unknown-word', '"fetchUser"', task('fetchUser')],
      ['"fetch user"', 'syntax', '"fetchUser"', task('fetchUser')],
      ['"api.fetch"', 'not-allowed', '"apiFetch"', task('apiFetch')],
    ],
    { holder: (text) => `"invoke": { "src": ${text} }` },
  );

  test.each(['hungr', 'hunger and true', 'hunger - thirst', 'hunger- thirst'])(
    '"%s" is a slip in an expression, and no name',
    (guard) => {
      const [{ message }] = mistakesIn(behavior({ top: '"vars": { "hunger": 0 }', inA: go(`"guard": "${guard}"`) }));
      expect(message).not.toContain('named guard');
    },
  );
});

describe('in an invoke', () => {
  const given = '"tasks": { "load": { "args": ["page?: number", "sort?: string"] } }';
  const needless = ['"id": "m.a:invocation[0]"', '"systemId": "x"', '"autoForward": true', '"type": "xstate.invoke"'];
  followTheAdvice(
    needless.map((text) => [text, 'unknown-key', OUT]),
    { holder: (text) => `"invoke": { "src": "load", ${text} }`, given },
  );
  followTheAdvice(
    [
      ['"src": "load", "input": { "page": 2, "sort": "new" }', 'unknown-key', `"src": "load(2, 'new')"`],
      ['"src": "load", "data": { "page": 2 }', 'unknown-key', '"src": "load(2)"'],
      ['"src": { "type": "load" }', 'wrong-type', '"src": "load"'],
    ],
    { holder: (text) => `"invoke": { ${text} }`, given },
  );
});

test("an action's params are not passed over", () => {
  const [{ message }] = mistakesIn(behavior({ inA: '"entry": { "type": "ring", "params": { "times": 2 } }' }));
  expect(message).toContain('give the routine "args"');
});

test('a name or an id with a dot is reported once, and not at each target', () => {
  const chart = (name, id) =>
    behavior({
      inA: `"initial": "${name}", "on": { "X": ".${name}", "Y": "#${id}" }, "states": { "${name}": {}, "z": { "id": "${id}" } }`,
    });
  expect(mistakesIn(chart('v1.2', 'far.off'))).toMatchObject([
    { code: 'bad-name', message: expect.stringContaining('Write "v1_2"') },
    { code: 'bad-name', message: expect.stringContaining('Write "far_off"') },
  ]);
  expect(mistakesIn(chart('v1_2', 'far_off'))).toEqual([]);
});

test.each([
  'null',
  '[]',
  '[null]',
  '{}',
  '[{ "toString": 1, "event": { "toString": 1 } }]',
  '{ "type": 1, "params": 2 }',
])('the value %s is refused in words under each of these keys', (value) => {
  const under = (keys) =>
    keys
      .split(' ')
      .map((key) => `"${key}": ${value}`)
      .join(', ');
  const action = `{ "type": "xstate.assign", ${under('assignment params event')} }`;
  const on = `"on": { "GO": { ${under('cond in internal guard')}, "actions": ${action} } }`;
  const inA = `${under('activities initial after onEntry')}, ${on}, "invoke": { ${under('src input')} }`;
  const lines = mistakesIn(behavior({ top: under('context on invoke'), inA })).map(({ line }) => line);
  expect(new Set(lines)).toEqual(new Set([2, 4]));
});

test('what is spelled the same here loads', () => {
  const regions = '"states": { "Left side": { "initial": "x", "states": { "x": {} } }, "right": { "id": "r" } }';
  const on = '"on": { "user.did thing": { "target": ["#m.a.Left side.x", "#r"], "meta": {} } }';
  expect(mistakesIn(behavior({ inA: `"type": "parallel", "meta": { "x": [1] }, ${on}, ${regions}` }))).toEqual([]);
});

describe('a whole machine', () => {
  const told = (text) => mistakesIn(text).map(({ message }) => message.includes('"ethogram import"'));

  test('is told of the import once', () => {
    expect(told(behavior({ top: '"context": {}', inA: go('"cond": "ready"') }))).toEqual([true, false, false]);
    expect(told(behavior({ inA: '"entry": "ring", "exit": "bow"' }))).toEqual([true, false]);
    expect(told("import { createMachine } from 'xstate';\nexport default createMachine({ id: 'm' });")).toEqual([true]);
  });

  test('but a behavior with one such spelling is not', () => {
    expect(told(behavior({ top: READY, inA: go('"cond": "ready"') }))).toEqual([false]);
  });
});
