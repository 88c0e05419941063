import { describe, expect, test } from 'vitest';
import { completionsAt, helpAt } from '@ethogram/tools/authoring';
import { checkPacks, defineWord } from '@ethogram/core';

const files = {
  'pack.json': { format: 1, id: 'farm', version: '1.0.0' },
  'behaviors/grazer.json': {
    id: 'grazer',
    params: {
      speed: { default: 2, min: 0, max: 9, unit: 'm/s', description: 'Its pace.' },
      mood: { default: 'calm', oneOf: ['calm', 'wild'] },
    },
    vars: { hunger: 0 },
    on: { startle: '.fleeing' },
    initial: 'grazing',
    states: { grazing: {}, fleeing: { description: 'It runs.' } },
  },
  'species/rabbit.json': { id: 'rabbit', behavior: 'grazer' },
  'traits/jumpy.json': { id: 'jumpy' },
};
const texts = Object.fromEntries(Object.entries(files).map(([path, value]) => [path, JSON.stringify(value)]));
const words = [defineWord({ name: 'howl', description: 'Plays a sound.' })];
const { content } = checkPacks([{ name: 'farm', files: texts }], { words });

/** `|` marks the caret. */
const ask = (question, path, marked) =>
  question({ pack: 'farm', path, text: marked.replace('|', '') }, marked.indexOf('|'), content);
const offered = (path, marked) => ask(completionsAt, path, marked)?.options.map(({ label }) => label) ?? [];
function picking(label, path, marked) {
  const { offset, length, options } = ask(completionsAt, path, marked);
  const { text, back } = options.find((option) => option.label === label).insert ?? { text: label, back: 0 };
  const plain = marked.replace('|', '');
  return `${plain.slice(0, offset)}${text.slice(0, text.length - back)}|${text.slice(text.length - back)}${plain.slice(offset + length)}`;
}

// No file of this behavior has ever passed, so all that is known of it is in the text.
const HUNTER = 'behaviors/hunter.json';
const hunter = (state) => `{
  "id": "hunter", // a comment with a "quote
  "params": { "sight": 8 },
  "vars": { "target": { "type": "creature", "of": "grazer" }, "home": { "type": "vector" } },
  "senses": { "prey": { "of": "rabbit", "within": "sight" } },
  "events": { "call": { "from": "grazer" } },
  "states": { "sleeping": { "id": "den" }, "hunting": { "states": { "stalking": {} }, ${state} } }
}`;
const inGuard = (guard) => offered(HUNTER, hunter(`"tick": [{ "guard": "${guard}" }]`));

describe('keys', () => {
  test('those of the format are offered where they belong, but for the ones already written', () => {
    expect(offered(HUNTER, hunter('"tick": [{ "guard": "true", "|" }]'))).toEqual([
      'id',
      'description',
      'actions',
      'target',
      'reenter',
      'meta',
      'first',
      'each',
      'best',
      'inertia',
      'score',
      'while',
      'cooldown',
      'every',
    ]);
    expect(offered('worlds/a.json', '{ "space": { "type": "plane", "|" } }')).toEqual([
      'size',
      'wrap',
      'clearance',
      'obstacles',
      'grid',
    ]);
    expect(offered('pack.json', '{ "|" }')).toContain('requires');
  });

  test("a species and a spawn entry are offered their behavior's parameters", () => {
    expect(offered('species/hare.json', '{ "extends": "rabbit", "params": { "|" } }')).toEqual(['speed', 'mood']);
    expect(offered('worlds/a.json', '{ "spawn": [{ "species": "rabbit", "vars": { "|" } }] }')).toEqual(['hunger']);
  });

  test('a patch is offered operators, and the keys of what they hold', () => {
    expect(offered('worlds/a.json', '{ "patches": "x:a", "spawn": { "|" } }')).toContain('$add');
    expect(offered('worlds/a.json', '{ "patches": "x:a", "spawn": { "$add": [{ "|" }] } }')).toContain('count');
    expect(offered('species/a.json', '{ "patches": "rabbit", "params": { "speed": { "|" } } }')).toContain('$times');
  });

  test('picking one leaves valid JSON, with the caret where the value goes', () => {
    expect(picking('look', 'species/a.json', '{ "lo|" }')).toBe('{ "look": {|} }');
    expect(picking('behavior', 'species/a.json', '{ beh|\r\n "id": "a" }')).toBe('{ "behavior": "|",\r\n "id": "a" }');
    expect(picking('tags', 'species/a.json', '{ "ta|gz": [] }')).toBe('{ "tags|": [] }');
  });
});

test('values are ids, choices and states', () => {
  expect(offered('species/a.json', '{ "behavior": "|" }')).toEqual(['grazer']);
  expect(offered('species/a.json', '{ "traits": ["|"] }')).toEqual(['jumpy']);
  expect(offered('species/a.json', '{ "behavior": "grazer", "params": { "mood": "|" } }')).toEqual(['calm', 'wild']);
  expect(offered('worlds/a.json', '{ "spawn": [{ "species": "rabbit", "state": "|" }] }')).toEqual([
    'grazing',
    'fleeing',
  ]);
  expect(offered(HUNTER, hunter('"initial": "|"'))).toEqual(['stalking']);
  expect(offered(HUNTER, hunter('"on": { "call": "|" }'))).toEqual([
    'sleeping',
    'hunting',
    'hunting.stalking',
    '.stalking',
    '#den',
  ]);
  expect(picking('true', 'worlds/a.json', '{ "shuffle": t| }')).toBe('{ "shuffle": true| }');
});

describe('in an expression', () => {
  test('fields and words are offered, and actions only where they may stand', () => {
    expect(inGuard('1 < si|')).toEqual(expect.arrayContaining(['sight', 'target', 'prey', 'stateTime', 'distance']));
    expect(inGuard('|')).not.toContain('wander');
    expect(offered(HUNTER, hunter('"entry": ["let gap = 1", "|"]'))).toEqual(
      expect.arrayContaining(['gap', 'wander', 'howl']),
    );
    expect(picking('distance', HUNTER, '{ "formulas": { "a": "1 + dis|" } }')).toBe(
      '{ "formulas": { "a": "1 + distance(|)" } }',
    );
  });

  test.each(['target.|', 'first(prey).|', 'any(prey, it.|)', "as(self, 'rabbit').|"])(
    "%s has the other's fields",
    (guard) => {
      expect(inGuard(guard)).toEqual(['speed', 'mood', 'hunger']);
    },
  );

  test('vectors, events and quoted names have their own', () => {
    expect(inGuard('home.|')).toEqual(['x', 'y']);
    expect(inGuard("matches(target, '|')")).toEqual(['grazing', 'fleeing']);
    expect(offered(HUNTER, hunter(`"entry": "send(target, '|')"`))).toEqual(['startle']);
    expect(offered(HUNTER, hunter('"on": { "call": { "guard": "event.from.|" } }'))).toContain('hunger');
  });
});

describe('names need not be English', () => {
  const herd = (formula) =>
    `{ "params": { "größe": { "default": 3, "description": "Its size." } }, "vars": { "übel": { "type": "vector" } }, "formulas": { "f": "${formula}" } }`;

  test('one is completed whole, and has its fields', () => {
    expect(picking('größe', HUNTER, herd('1 + grö|'))).toBe(herd('1 + größe|'));
    expect(picking('größe', HUNTER, herd('self.gr|öß + 1'))).toBe(herd('self.größe| + 1'));
    expect(picking('größe', HUNTER, herd('gro\u0308|'))).toBe(herd('größe|'));
    expect(offered(HUNTER, herd('übel.|'))).toEqual(['x', 'y']);
    expect(picking('look', 'species/a.json', '{ lö|k }')).toBe('{ "look": {|} }');
  });

  test.each(['|größe', 'grö|ße', 'größe|', 'gr\\u00f6|ße'])('help tells of %s', (name) => {
    const text = herd(`1 + ${name} * 2`);
    expect(ask(helpAt, HUNTER, text)).toMatchObject({
      description: 'Its size.',
      offset: text.indexOf('1 + ') + 4,
      length: name.length - 1,
      at: { file: HUNTER, offset: text.indexOf('"größe"') },
    });
  });
});

describe('what is offered is what the checker would find', () => {
  const inEntry = (...actions) => offered(HUNTER, hunter(`"entry": ${JSON.stringify(actions)}`));

  test('a local from its "let" on, with the type of its value', () => {
    expect(inEntry('let a = 1', '|', 'let b = 2').filter((name) => name.length === 1)).toEqual(['a']);
    expect(inEntry('let a = true ? target : null', 'a.|', 'let a = home')).toEqual(['speed', 'mood', 'hunger']);
  });

  test.each([
    ["'' == `it's` && target.|"],
    ['`${target.|'],
    ['sum(prey, distance(first(prey, it.|'],
    ['clamp(target.|'],
    ['true ? target.|'],
    ['1 ) + target.|hu + 2 +'],
  ])('a field in %s', (guard) => expect(inGuard(guard)).toEqual(['speed', 'mood', 'hunger']));

  test('a species wherever one is wanted, and the states and variables of what is spawned', () => {
    expect(inGuard("species(self) == '|")).toEqual(['rabbit']);
    expect(inEntry("spawn('rabbit', { state: '|")).toEqual(['grazing', 'fleeing']);
    expect(inEntry("spawn('rabbit', { vars: { |")).toContain('hunger');
  });

  test('nothing in a number or in plain text', () => {
    expect([inGuard('1.|'), inGuard('12|'), inGuard("'si|' == ''"), inGuard('`si|`')].flat()).toEqual([]);
  });

  test('although other parts of the file do not fit the schema', () => {
    const state = '"after": 3, "exit": [{}, 7, { "guard": [] }], "entry": [5, "target.|"]';
    expect(offered(HUNTER, hunter(state))).toEqual(['speed', 'mood', 'hunger']);
  });

  test('in a patch, in a pack that has never passed, and with no content at all', () => {
    const patch = '{ "patches": "farm:grazer", "tick": { "$add": ["hu"] } }';
    const labels = (pack, text, known) =>
      completionsAt({ pack, path: 'behaviors/a.json', text }, text.indexOf('hu"') + 2, known).options.map(
        ({ label }) => label,
      );
    expect(labels('farm', patch, content)).toContain('hunger');
    expect(labels('fresh', patch, content)).toContain('hunger');
    expect(labels('fresh', '{ "extends": "x", "vars": { "hunger": 0 }, "tick": ["hu"] }')).toContain('hunger');
  });

  test('help gives the type of a local, of "it" and of "self"', () => {
    const text = hunter('"entry": ["let gap = 1", "place(home * g|ap)"]');
    expect(ask(helpAt, HUNTER, text)).toMatchObject({ detail: 'a number', at: { offset: text.indexOf('gap') } });
    const detail = (guard) => ask(helpAt, HUNTER, hunter(`"tick": [{ "guard": "${guard}" }]`)).detail;
    expect(detail('any(prey, i|t.hunger > 0)')).toBe('a creature of "rabbit"');
    expect(detail('se|lf != null')).toBe('a creature of "hunter"');
  });
});

test('help tells of a key, a parameter, a state and a word', () => {
  expect(ask(helpAt, HUNTER, hunter('"en|try": []')).description).toContain('state is entered');
  expect(ask(helpAt, 'species/a.json', '{ "behavior": "grazer", "params": { "sp|eed": 3 } }')).toMatchObject({
    detail: 'parameter = 2 m/s (0 to 9)',
    description: 'Its pace.',
    at: { file: 'behaviors/grazer.json', offset: texts['behaviors/grazer.json'].indexOf('"speed"') },
  });
  expect(ask(helpAt, HUNTER, hunter(`"always": { "guard": "matches(target, 'flee|ing')" }`)).description).toBe(
    'It runs.',
  );
  expect(ask(helpAt, HUNTER, hunter('"entry": "ho|wl()"')).description).toBe('Plays a sound.');
});

test('nothing is offered in comments and descriptions', () => {
  expect(offered(HUNTER, '{ // "|"\n }')).toEqual([]);
  expect(offered(HUNTER, hunter('"description": "si|"'))).toEqual([]);
});

test('a text that is cut off anywhere, or odd, gets an answer and no exception', () => {
  const text = hunter(
    `"__proto__": { "constructor": 1 }, "entry": ["let a = a.b", "x = count(it, it.y).z + first().w"]`,
  );
  for (let end = 0; end <= text.length; end++) {
    for (const file of [text, text.slice(0, end)])
      expect(() => completionsAt({ pack: 'farm', path: HUNTER, text: file }, end, content)).not.toThrow();
  }
  expect(offered(HUNTER, `${'['.repeat(50_000)}|`)).toEqual([]);
});

test('a parameter is offered a group, and the groups that others have', () => {
  const typing = (keys) => `{ "id": "hunter", "params": { "a": { "default": 1, "group": "Hunt" }, "b": { ${keys} } } }`;
  expect(offered(HUNTER, typing('"default": 2, "|"'))).toContain('group');
  expect(offered(HUNTER, typing('"default": 2, "group": "|"'))).toEqual(['Hunt']);
});
