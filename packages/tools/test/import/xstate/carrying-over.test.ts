import { createWorld } from '@ethogram/core';
import { speciesMachine } from '@ethogram/core/xstate';
import { importMachine, looksLikeMachine, placeMachine } from '@ethogram/tools/import';
import { lint } from '@ethogram/tools/packs';
import { describe, expect, test } from 'vitest';
import { createActor } from 'xstate';
import { imported } from './twin.ts';

const one = (state, top = {}) => ({ ...top, initial: 'a', states: { a: state, b: {} } });
const saying = (...parts) => parts.map((part) => expect.stringContaining(part));

function running(machine) {
  const emits = [];
  const listener = ({ type, event, data }) => type === 'emit' && emits.push([event, data]);
  const world = createWorld(imported(machine).content, 'it', { listener });
  const it = world.get('it');
  return { it, emits, send: (event) => (it.send(event), world.step(), it.states) };
}

describe('the context', () => {
  test('keeps its values', () => {
    const context = { hp: 3, awake: true, pin: '1234', sum: '=1+1', path: ['a', 'b'], prices: { ale: 2, min: 1 } };
    expect(running({ context }).it.vars).toEqual(context);
  });

  test('has mixed objects taken apart, and names what it cannot hold or tell the type of', () => {
    const machine = { context: { owner: { name: 'Ash', age: 4 }, time: 1, error: null, log: [{ at: 1 }] } };
    expect(running(machine).it.vars).toEqual({ ownerName: 'Ash', ownerAge: 4, timeValue: 1, error: '' });
    const { textsOf } = imported(machine);
    expect(textsOf('renamed')).toEqual(saying('"owner" of the context → ownerName, ownerAge', 'timeValue'));
    expect([...textsOf('todo'), ...textsOf('left')]).toEqual(saying('the variable error', '"log" of the context'));
  });

  test.each([
    "{{{ hp: -3, // of ten\n name: 'a, b', seen: new Map<string, number>(), bag: ['x'] as string[] } as Context}}",
    '({ input }) => ({ hp: -3, name: "a, b", seen: input.seen, bag: ["x"] })',
  ])('is read from the code %j', (context) => {
    expect(running({ context }).it.vars).toEqual({ hp: -3, name: 'a, b', seen: '', bag: ['x'] });
  });
});

describe('guards and actions', () => {
  test('and, or, not and stateIn become an expression', () => {
    const either = {
      type: 'or',
      guards: ['x', { type: 'xstate.not', params: { guard: { type: 'and', guards: ['y', 'z'] } } }],
    };
    const guard = {
      type: 'xstate.and',
      params: { guards: [either, { type: 'xstate.stateIn', params: { stateValue: 'a' } }] },
    };
    const { behavior } = imported(one({ on: { go: { guard, target: 'b' } } }));
    expect(behavior.states.a.on.go.guard).toBe("(x || !(y && z)) && matches(self, 'a')");
  });

  test('a guard gets a switch for each set of params, and an inline one for each place', () => {
    const guards = [1, 2, 1].map((n) => ({ type: 'above', params: { n } }));
    const go = [...guards, 'inline:m.a#go[-1]#guard', 'inline:m.a#go[-1]#guard', '() => true'].map((guard) => ({
      guard,
    }));
    const { behavior } = imported(one({ on: { go } }));
    const names = ['above', 'aboveN2', 'above', 'aGoGuard', 'aGoGuard2', 'aGoGuard3'];
    expect(behavior.states.a.on.go.map(({ guard }) => guard)).toEqual(names);
    expect(behavior.vars.aGoGuard3).toEqual({ initial: false, control: true, todo: true, description: '() => true' });
  });

  test('inline guards can be told apart, also those that an export has cut down to "and"', () => {
    const to = (guard) => ({ guard, target: 'b' });
    const { vars } = imported(one({ on: { x: to('and'), y: to('and') }, always: to('inline:m.a#always') })).behavior;
    expect(Object.entries(vars).map(([name, { description }]) => `${name}: ${description}`)).toEqual([
      'aToB: on x, from a to b',
      'onYFromAToB: on y, from a to b',
      'alwaysFromAToB: always, from a to b',
    ]);
  });

  test('what is too long for an expression does not stop the import', () => {
    const params = Object.fromEntries(Array.from('abcdefghij', (key) => [key, key.repeat(250)]));
    const entry = [
      { type: 'say', params },
      { type: 'xstate.assign', assignment: { motto: 'x'.repeat(2500) } },
    ];
    const { behavior, textsOf } = imported(one({ entry }, { context: { motto: '' } }));
    expect(Object.keys(behavior.routines.say.args).length + textsOf('left').length).toBe(10);
    expect(behavior.routines.assignMotto.todo).toBe(true);
  });

  test('an action emits its name as written, with its params', () => {
    const text = `it's a "\\test"\n\${x}`;
    const entry = [{ type: "say 'hi'", params: { text, loud: true } }, 'emit', { type: 'xstate.log', label: 'here' }];
    expect(running(one({ entry })).emits).toEqual([
      ["say 'hi'", { text, loud: true }],
      ['emit', {}],
      ['xstate.log', { label: 'here' }],
    ]);
  });

  test('an assign of plain values is a write, and any other is still to write', () => {
    const assign = (assignment) => ({ actions: { type: 'xstate.assign', assignment } });
    const machine = one(
      { on: { set: assign({ hp: 5 }), add: assign({ hp: '{{context.hp + 1}}' }) } },
      { context: { hp: 0 } },
    );
    const { it, send } = running(machine);
    send('set');
    expect(it.vars.hp).toBe(5);
    expect(imported(machine).behavior.routines.assignHp).toMatchObject({
      todo: true,
      description: saying('hp + 1')[0],
    });
  });

  test('lint lists each placeholder, and says nothing else of what is as in XState', () => {
    const state = { invoke: { src: 'dig' }, after: { LATER: 'b' }, on: { go: { guard: 'may', actions: 'wave' } } };
    const { content } = imported(one(state, { context: { hp: 1 }, on: { go: '.a' } }));
    expect([...content.warnings, ...lint(content)].map(({ message }) => message)).toEqual(
      saying('parameter "LATER" is still to write', 'switch "may"', 'routine "wave"', 'task "dig"'),
    );
  });
});

describe('names', () => {
  const ODD = [
    '__proto__',
    'constructor',
    'self',
    'true',
    'matches',
    'send',
    '2',
    '1',
    `l'été "x"`,
    '猫 🐈',
    'a\\b',
    '$add',
    '#1',
    'x.y',
    'x_y',
    'a*b',
  ];

  test('any text can name a state, an event, a guard, an action and an actor', () => {
    const entries = ODD.map((name, i) => {
      const on = Object.fromEntries([[name, { guard: name, actions: name, target: `#next${(i + 1) % ODD.length}` }]]);
      return `${JSON.stringify(name)}: ${JSON.stringify({ id: `next${i}`, invoke: { src: name }, on })}`;
    });
    const machine = `{ "initial": "__proto__", "states": { ${entries.join(', ')} } }`;
    const { it, send, emits } = running(machine);
    it.set(Object.fromEntries(Object.keys(it.vars).map((name) => [name, true])));
    const events = ODD.map((name) => name.replace(/[$*]/, '_'));
    const states = [...ODD.slice(1, 11), '_add', '_1', 'x_y2', 'x_y', 'a*b', '__proto__'];
    expect(events.flatMap(send)).toEqual(states);
    expect(emits.map(([event]) => event)).toEqual(ODD);
    expect(Object.keys(it.vars)).toHaveLength(ODD.length);
    expect(imported(machine).textsOf('renamed')).toEqual(
      expect.arrayContaining(['The state "x.y" → "x_y2"', 'The event "a*b" → "a_b"']),
    );
  });

  test('a name that fits is kept, even if a made-up one came first', () => {
    const { behavior } = imported(one({ on: { go: [{ guard: 'is ready' }, { guard: 'isReady' }] } }));
    expect(behavior.states.a.on.go).toEqual([{ guard: 'isReadyGuard' }, { guard: 'isReady' }]);
  });

  test('states keep their order, also if they are numbers', () => {
    const { texts } = imported('{ "initial": "idle", "states": { "idle": {}, "404": {}, "200": {} } }');
    expect(texts.behavior).toMatch(/"idle": \{\},\s+"404": \{\},\s+"200"/);
  });
});

test("meta, tags and descriptions carry over, and a species' machine has the meta", () => {
  const notes = { description: 'Naps.', meta: { icon: 'z', sound: null } };
  const { behavior, content } = imported(one({ ...notes, tags: ['calm'], on: { go: { target: 'b', ...notes } } }));
  expect(behavior.states.a).toEqual({ ...notes, tags: 'calm', on: { go: { target: 'b', ...notes } } });
  expect(Object.values(createActor(speciesMachine(content, 'it')).getSnapshot().getMeta())).toEqual([notes.meta]);
});

test('what cannot carry over is named with its line', () => {
  const { said } = imported(`{
    "initial": "a", "colour": "red",
    "states": {
      "a": { "on": { "go": "bee", "stay": { "target": "a", "weight": 2 } } },
      "be": { "type": "final", "output": { "won": true } },
      "c": { "invoke": { "src": { "initial": "x", "states": { "x": {} } }, "onSnapshot": "a" } },
      "c": { "invoke": { "src": { "initial": "x", "states": { "x": {} } }, "onSnapshot": "a" } }
    }
  }`);
  expect(said('left').map(({ line, text }) => `${line} ${text}`)).toEqual(
    saying(
      '2 "colour"',
      '4 The transition to "bee": there is no such state. Did you mean "be"?',
      '4 "weight"',
      '5 "output"',
      '7 The key "c" is given twice',
      '7 The states of an invoked machine',
      '7 "onSnapshot"',
    ),
  );
});

test.each([
  [one({ on: { go: { taget: 'b' } } }), 'left', 'Did you mean "target"?'],
  [one({ on: { go: { target: 'b', delay: 500 } } }), 'left', '"delay" of a transition'],
  [{ initial: 'a', states: { a: {}, h: { type: 'history', history: 'Deep' } } }, 'left', 'The history "Deep"'],
  [{ ...one({}), initial: { target: ['a', 'b'] } }, 'left', '"b" under "initial"'],
  [one({ after: { soon: 'b' } }, { delays: { soon: '{{context.wait}}' } }), 'left', 'the delay "soon"'],
  [one({ entry: { type: 'xstate.emit', event: 'ring', delay: 5 } }), 'left', '"delay" of an emit'],
  [one({ entry: { type: 'say', params: { to: null } } }), 'left', '"to" of say(): it is null'],
  [
    one({ invoke: [{ src: 'dig' }, { src: 'hum', description: 'Low.' }] }),
    'left',
    'The description of the actor "hum"',
  ],
  [{ name: 'Door', config: one({}) }, 'left', '"name" of the object around "config"'],
  [one({ invoke: { src: 'ask', input: { вопрос: 'a' } } }), 'renamed', '"вопрос" of ask() → value'],
  [one({ entry: [1, true].map((n) => ({ type: 'say', params: { n } })) }), 'renamed', '"n" of say() → a text'],
])('%j is not changed in silence', (machine, topic, text) => {
  expect(imported(machine).textsOf(topic)).toEqual(saying(text));
});

test.each([
  [{ states: { a: {} } }, 'which has no "initial". Here it starts in "a"'],
  [one({ always: { guard: 'hot', actions: 'fan' } }), 'so it is a rule in "tick"'],
  [one({}, { always: { guard: 'hot', target: '.b' } }), 'taken again on every step'],
  [one({ invoke: { src: 'dig' }, on: { '*': 'b' } }), '"*" also hears the task of "a"'],
  [one({ entry: 'wave', on: { go: 'a' } }), 'import it with --xstate 4'],
  [one({ entry: { type: 'xstate.raise', event: 'go', delay: 50 } }), 'Here nothing is sent'],
])('%j may run differently', (machine, text) => {
  expect(imported(machine).textsOf('differences')).toEqual(saying(text));
});

test.each([
  [4, one({ on: { go: { cond: 'x' } } })],
  [4, one({}, { on: { go: 'b' } })],
  [4, one({}, { key: 'door' })],
  [5, one({ on: { go: { guard: 'x' } } })],
  [5, one({}, { context: { cond: 1, data: 2 } })],
])('the version is %i for %j', (version, machine) => expect(imported(machine).version).toBe(version));

test('the step is one on which every delay ends', () => {
  expect([1000, 250, 16].map((delay) => imported(one({ after: { [delay]: 'b' } })).step)).toEqual([100, 50, 1]);
});

test.each([
  ['door.json', '{ "initial": "a", "states": ["a", "b"] }', '"states" must be written out as an object'],
  ['door.json', '{ "initial": "a", "transitions": [{ "from": "a" }] }', 'There is an "initial", but no "states"'],
  [
    'door.json',
    JSON.stringify(one({ always: Array(2000).fill({ guard: 'g', actions: 'x' }) })),
    'the limit "workPerLoad"',
  ],
  ['door.json', '{\n"states": { a: {} }', 'door.json:2:'],
  ['door.json', '{ "id": "door", "vars": {}, "states": {} }', `so it is Ethogram's already`],
  [
    'door.json',
    JSON.stringify({ states: Object.fromEntries(Array.from({ length: 2001 }, (_, i) => [i, {}])) }),
    'the limit "states"',
  ],
])('%s is refused: %#', (file, text, message) => {
  expect(looksLikeMachine(file, text)).toBe(true);
  expect(() => importMachine(file, text)).toThrow(message);
});

describe('importing again', () => {
  const place = (machine, files) =>
    placeMachine(importMachine('door.json', JSON.stringify(machine)), { name: 'p', files });
  const [first, second] = [one({}), one({ on: { go: 'b' } })];
  const files = Object.fromEntries(place(first, {}).map(({ path, text }) => [path, text]));
  const edited = (path) => ({ ...files, [path]: files[path].replace('{', '{ "description": "Mine.",') });
  const kept = (placed) => placed.flatMap(({ kind, text }) => (text === undefined ? kind : []));

  test('replaces what is as it was, however it has been laid out', () => {
    const windows = Object.entries(files).map(([path, text]) => [path, `\uFEFF${text.replaceAll('\n', '\r\n')}`]);
    expect(kept(place(second, Object.fromEntries(windows)))).toEqual([]);
  });

  test('keeps what was edited, and refuses if that is a behavior that would change', () => {
    expect(kept(place(second, edited('species/door.json')))).toEqual(['species']);
    expect(kept(place(first, edited('behaviors/door.json')))).toEqual(['behavior']);
    expect(() => place(second, edited('behaviors/door.json'))).toThrow('was edited after it was imported');
  });

  test('writes no file that the pack would pass over, and so a later import could not see', () => {
    expect(['~$door.json', '.door.json'].map((file) => importMachine(file, JSON.stringify(first)).id)).toEqual([
      '$door',
      'door',
    ]);
  });

  test('takes no id or path from another definition', () => {
    expect(() => place(first, { 'species/wood.json': '{ "id": "door" }' })).toThrow('species/wood.json already');
    expect(() => place(first, { 'worlds/Door.json': '{ "id": "hall" }' })).toThrow('worlds/Door.json already');
  });
});
