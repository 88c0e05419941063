import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkPacks, createWorld, formatDiagnostic } from '@ethogram/core';
import { contentOf, farm, farmFiles, grazer, mistakes, pack } from '../../../../test/support/packs.ts';
import { trials } from '../../../../test/support/trials.ts';

function onlyMistake(files) {
  const found = mistakes(farm(files));
  expect(found.map(({ message }) => message)).toHaveLength(1);
  return found[0];
}
const goat = (text) => ({ 'species/goat.json': `{\n  "id": "goat",\n  "behavior": "grazer",\n  ${text}\n}` });
const resting = (state) => ({ 'behaviors/grazer.json': { ...grazer, states: { ...grazer.states, resting: state } } });

test('an error shows its place, its line and a suggestion', () => {
  expect(formatDiagnostic(onlyMistake(goat('"params": { "grazeAbve": 0.4 }')))).toBe(
    [
      'species/goat.json:4:15  error  unknown-param',
      '  4 |   "params": { "grazeAbve": 0.4 }',
      '    |               ^^^^^^^^^^^',
      '  Behavior "grazer" has no parameter "grazeAbve". Did you mean "grazeAbove"?',
    ].join('\n'),
  );
});

test.each([
  ['"parms": {}', 'unknown-key', 3, /"parms".*"params"/],
  ['"smell": 1', 'unknown-key', 3, /The keys here are .*traits/],
  ['"color": "#fff"', 'unknown-key', 3, /It belongs inside "look"\.$/],
  ['"bars": { "hunger": 1 }', 'unknown-key', 3, /Did you mean "vars"/],
  ['"states": {}', 'unknown-key', 3, /The keys here are .*behavior/],
  ['"params": { "speed": 0,5 }', 'decimal-comma', 24, /0\.5/],
  ['"params": { "speed": "0.5" }', 'quoted-number', 24, /quotes.*Write 0\.5/],
  ['"params": { "speed": { "max": "5" } }', 'quoted-number', 33, /Write 5/],
  ['"tags": [“prey”, “shy”]', 'curly-quotes', 12, /curly/],
  ['"behavior": "grazer"', 'duplicate-key', 3, /twice.*line 3/],
  ['"tags": [] "traits": []', 'missing-comma', 14, /comma/],
  ['"tags": [\'prey\']', 'syntax', 12, /double quotes/],
  ['"params": { "speed": .5 }', 'syntax', 24, /0\.5/],
  ['"params": { "speed": 1e999 }', 'out-of-range', 24, /too large/],
  ['"params": { "speed": null }', 'nothing-to-delete', 24, /Give it a value/],
  ['"tags": 12', 'wrong-type', 11, /must be a list/],
  ['"params": { "hunger": 1 }', 'unknown-param', 15, /under "vars"/],
  ['"vars": { "hungr": 1 }', 'unknown-var', 13, /"hunger"/],
  ['"name": { "$times": 2 }', 'bad-operator', 13, /\$times/],
  ['"params": { "speed": { "$time": 2 } }', 'bad-operator', 26, /"\$times"/],
  ['"params": { "speed": { "$add": 2 } }', 'bad-operator', 26, /"\$plus"/],
  ['"tags": { "$remove": ["wild"] }', 'missing-item', 25, /"wild"/],
])('%s gives one error that names the cause', (text, code, column, message) => {
  const found = onlyMistake(goat(text));
  expect(found).toMatchObject({ severity: 'error', code, file: 'species/goat.json', line: 4, column });
  expect(found.message).toMatch(message);
});

test.each([
  [{ obstacles: [] }, 'space'],
  [{ obstacles: '#333' }, 'look'],
  [{ space: { type: 'plane', size: [9, 9], cell: 1 } }, 'grid'],
])('a key that is one level too high is told where it belongs: %j', (keys, holder) => {
  const { message } = onlyMistake({ 'worlds/yard.json': { id: 'yard', ...keys } });
  expect(message).toContain(`It belongs inside "${holder}".`);
});

test.each([null, '', 0, true, [], {}])('a guard of %j is an error, and never taken as true', (guard) => {
  expect(onlyMistake(resting({ tick: [{ guard, target: 'grazing' }] })).message).toMatch(/"guard"/);
});

test('one wrong value deep in nested states gives one error, there', () => {
  const inner = { on: { bell: [{ target: 'c', reenter: 7 }] } };
  const found = onlyMistake(resting({ initial: 'b', states: { b: { initial: 'c', states: { c: inner } } } }));
  expect(found.message).toBe('"reenter" must be true or false, not 7.');
  expect(found.frame.text.slice(found.frame.column - 1)).toBe('7');
});

test('a misspelt kind of space is one error, not one for each kind', () => {
  const found = onlyMistake({ 'worlds/field.json': { id: 'field', space: { type: 'plan', size: [9, 9] } } });
  expect(found.message).toMatch(/Did you mean "plane"/);
});

test('mistakes in three files are all found in one run', () => {
  const found = mistakes(
    farm({
      ...goat('"tgas": []'),
      'traits/shy.json': '{ "id": "shy"',
      'worlds/field.json': { id: 'field', seed: 0.5 },
    }),
  );
  expect(found.map(({ file }) => file).sort()).toEqual(['species/goat.json', 'traits/shy.json', 'worlds/field.json']);
});

test('a mistake whose meaning is plain does not hide later ones in its file', () => {
  const found = mistakes(farm(goat('"parms": { "speed": 0,5, "sigt": 1, "grazeAbove": "1" }')));
  expect(found.map(({ code }) => code).sort()).toEqual([
    'decimal-comma',
    'quoted-number',
    'unknown-key',
    'unknown-param',
  ]);
});

test('what depends on a broken file is not blamed for it', () => {
  const child = { 'species/kid.json': { id: 'kid', extends: 'goat', tags: { $remove: ['prey'] } } };
  expect(onlyMistake({ ...child, 'species/goat.json': '{ "id": "goat", "behavior": }' }).code).toBe('syntax');
  expect(onlyMistake({ ...child, 'species/goat.json': { behavior: 'grazer', tags: ['prey'] } }).code).toBe(
    'missing-key',
  );
  expect(onlyMistake({ 'pack.json': '{ "format": 1, "id": "farm" ' }).file).toBe('pack.json');
});

test('a misspelt parent is unknown, and a real cycle is shown whole', () => {
  const species = (id, parent) => ({ [`species/${id}.json`]: { id, extends: parent } });
  expect(onlyMistake(species('kid', 'gaot')).message).toBe('Unknown parent "gaot". Did you mean "goat"?');
  expect(onlyMistake({ ...species('a', 'b'), ...species('b', 'c'), ...species('c', 'a') }).message).toContain(
    'a -> b -> c -> a',
  );
});

test('one id twice in a pack cites both files', () => {
  const found = onlyMistake({ 'species/more/billy.json': { id: 'goat', behavior: 'grazer' } });
  expect(found.message).toMatch(/species\/goat\.json:2.*species\/more\/billy\.json:2/);
});

test('a stray space in an id is blamed, not what refers to it', () => {
  expect(onlyMistake({ 'species/goat.json': { id: 'goat ', behavior: 'grazer' } }).code).toBe('bad-id');
});

test('a misspelt top folder is reported once, and stray files are left alone', () => {
  const { 'behaviors/grazer.json': behavior, ...rest } = farmFiles;
  const stray = {
    'README.md': '#',
    'package.json': '[',
    '.vscode/a.json': '[',
    'species/._goat.json': '\0',
    'art/a.json': '[',
  };
  expect(mistakes(pack('farm', { ...rest, ...stray, 'behaviours/grazer.json': behavior }))).toMatchObject([
    { code: 'unknown-folder', message: expect.stringContaining('"behaviors"') },
  ]);
});

test('a pack of a later format is refused in words', () => {
  expect(mistakes(farm(goat('"wings": 2'), { format: 2 }))).toMatchObject([{ code: 'newer-format' }]);
});

test('names such as __proto__ do no harm', () => {
  expect(onlyMistake(goat('"__proto__": { "polluted": 1 }')).code).toBe('unknown-key');
  expect(onlyMistake(goat('"params": { "constructor": 1 }')).code).toBe('unknown-param');
  const content = contentOf(farm({ 'species/odd.json': { id: '__proto__', extends: 'goat' } }));
  expect(content.species).toContain('farm:__proto__');
  expect({}.polluted).toBeUndefined();
});

describe('limits', () => {
  const nested = (depth) => `{"id":"deep",${'"initial":"s","states":{"s":{'.repeat(depth)}${'}}'.repeat(depth)}}`;

  test('states may nest 60 deep, and 10,000 are refused by name', () => {
    expect(mistakes(farm({ 'behaviors/deep.json': nested(60) }))).toEqual([]);
    expect(onlyMistake({ 'behaviors/deep.json': nested(10_000) }).message).toMatch(/64 levels.*"depth"/);
  });

  test('a chain of 2,000 parents is refused once', () => {
    const chain = Array.from({ length: 2000 }, (_, i) => [
      `species/${i}.json`,
      { id: `s${i}`, extends: i ? `s${i - 1}` : 'goat' },
    ]);
    expect(onlyMistake(Object.fromEntries(chain)).message).toMatch(/"depth"/);
  });

  test('many small children of one large parent count as copies of it', () => {
    const children = Array.from({ length: 30 }, (_, i) => [`behaviors/${i}.json`, { id: `b${i}`, extends: 'grazer' }]);
    expect(
      checkPacks([farm(Object.fromEntries(children))], { limits: { packBytes: 10_000 } }).diagnostics,
    ).toMatchObject([{ code: 'limit', message: expect.stringMatching(/parent.*"packBytes"/) }]);
  });

  test('an operator cannot double a list by matching one id twice', () => {
    const twice = { patches: 'grazer', tick: { $add: [{ id: 'x' }, { id: 'x' }], $before: { x: { id: 'x' } } } };
    expect(onlyMistake({ 'behaviors/twice.json': twice }).code).toBe('duplicate-id');
  });

  test('a file of nothing but mistakes gives a hundred', () => {
    expect(mistakes(farm(goat(`"tags": [${'1,'.repeat(5000)}]`)))).toHaveLength(100);
  });

  test.each([{ fileBytes: 200 }, { packFiles: 3 }, { packBytes: 500 }])('a game may lower %j', (limits) => {
    expect(checkPacks([farm()], { limits }).diagnostics).toMatchObject([
      { code: 'limit', message: expect.stringContaining(Object.keys(limits)[0]) },
    ]);
  });
});

describe('a pack as people save it runs like a clean one', () => {
  const clean = farm({ 'species/goat.json': { id: 'goat', name: 'Chèvre', behavior: 'grazer', tags: ['café'] } });
  function run(files) {
    const world = createWorld(contentOf({ name: 'farm', files }), 'field');
    world.step(9);
    return [world.hash(), world.get('a').tags];
  }
  const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

  test.each([
    ['a byte-order mark and CRLF', (path, text) => [path, Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)]],
    ['UTF-16', (path, text) => [path, utf16(text)]],
    ['big-endian UTF-16', (path, text) => [path, utf16(text).swap16()]],
    ['Windows-1252', (path, text) => [path, Buffer.from(text, 'latin1')]],
    ['capitals in paths', (path, text) => [path.toUpperCase(), text]],
    ['decomposed accents', (path, text) => [path.replace('/', '/é/').normalize('NFD'), text.normalize('NFD')]],
    ['no-break spaces', (path, text) => [path, text.replaceAll('  ', '\u00a0 ')]],
    [
      'comments, $schema and a last comma',
      (path, text) => [path, `// hi\n{ "$schema": "x",${text.slice(1, -2)}, /* */}`],
    ],
  ])('with %s', (_, save) => {
    expect(run(Object.fromEntries(Object.entries(clean.files).map(([path, text]) => save(path, text))))).toEqual(
      run(clean.files),
    );
  });

  test('with its files listed in another order', () => {
    expect(run(Object.fromEntries(Object.entries(clean.files).reverse()))).toEqual(run(clean.files));
  });
});

test('no damage to a file makes loading throw, or fail without a word', () => {
  const { files } = farm({ 'species/kid.json': { id: 'kid', extends: 'goat', params: { speed: { $plus: 1 } } } });
  const scraps = [
    '',
    'null',
    '[]',
    '{}',
    '"',
    ',',
    '[null]',
    '{"$add":1}',
    '{"$change":{"eat":3}}',
    '-1',
    '"x"',
    '{"a":{}}',
  ];
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(files)), fc.nat(), fc.constantFrom(...scraps), (path, pick, scrap) => {
      const spots = [
        ...files[path].matchAll(/"[^"]*"|[\d.]+|\{[^{}]*\}|\[[^[\]]*\]/g),
        ...files[path].matchAll(/"[^"]*"|[\d.]+/g),
      ];
      const { index, 0: old } = spots[pick % spots.length];
      const text = files[path].slice(0, index) + scrap + files[path].slice(index + old.length);
      const { content, diagnostics } = checkPacks([{ name: 'farm', files: { ...files, [path]: text } }]);
      expect(content === undefined).toBe(diagnostics.some(({ severity }) => severity === 'error'));
    }),
    trials(400),
  );
});

test('a mistake is placed under a name with a slash or a tilde in it', () => {
  const { message, line } = onlyMistake(goat('"look": { "bars": {\n"a/b~1": 3 } }'));
  expect([message, line]).toEqual(['"a/b~1" must be text, not 3.', 5]);
});
