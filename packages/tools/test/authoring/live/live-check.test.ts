import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pack } from '../../../../../test/support/packs.ts';
import { trials } from '../../../../../test/support/trials.ts';
import { slip, typist } from './typist.ts';

// Each definition leans on another in a different way.
const heath = pack('heath', {
  'behaviors/prey.json': {
    id: 'prey',
    params: { wary: { default: 0.5, min: 0, max: 2 } },
    vars: { fear: { initial: 0, min: 0, max: 1 } },
    formulas: { plump: '1 - fear' },
    slots: { hunters: 1 },
    on: { scare: '.hiding' },
    initial: 'feeding',
    states: {
      feeding: { tick: ['fear += 0.1', { guard: 'fear > wary', target: 'hiding' }] },
      hiding: { uses: 'wait', onDone: 'feeding' },
    },
  },
  'behaviors/wait.json': {
    id: 'wait',
    initial: 'still',
    states: { still: { tags: 'frozen', after: { '2s': 'over' } }, over: { type: 'final' } },
  },
  'behaviors/digger.json': { id: 'digger', extends: 'prey', formulas: { plump: '2 - fear' } },
  'behaviors/hunter.json': {
    id: 'hunter',
    vars: { meal: 0, quarry: { type: 'creature', of: 'prey' } },
    senses: { game: { of: 'prey', where: "hasTag(it, 'small')" }, voles: { of: 'vole' }, shy: { of: 'timid' } },
    initial: 'stalking',
    states: {
      stalking: {
        tick: [
          'quarry = first(game)',
          { guard: 'count(voles) > 2', actions: 'quarry = first(voles)' },
          'meal += sum(game, it.plump) + sum(shy, it.nerve)',
          { guard: "quarry != null && matches(quarry, 'feeding')", target: 'eating' },
        ],
      },
      eating: {
        claims: { on: 'quarry', slot: 'hunters' },
        onError: 'stalking',
        entry: ["send(quarry, 'scare')", "spawn('vole')"],
        after: { '1s': 'stalking' },
      },
    },
  },
  'behaviors/crow.json': {
    id: 'crow',
    senses: { all: {}, foxes: { of: 'fox' } },
    tick: { guard: "any(all, matches(it, 'frozen') || matches(it, 'idle'))", actions: 'warn()' },
    routines: { warn: "send(all, 'alarm', { of: first(foxes), loud: 1 })" },
    initial: 'landing',
    states: {
      landing: { claims: { on: 'first(all)', slot: 'perch' }, onError: 'flying' },
      flying: { on: { rest: 'landing' } },
    },
  },
  'behaviors/oak.json': {
    id: 'oak',
    tags: 'idle',
    slots: { perch: 2 },
    events: { alarm: { of: { type: 'creature', of: 'fox' }, loud: 'number' } },
    on: { alarm: { actions: "emit('rustle')" } },
  },
  'traits/timid.json': { id: 'timid', declares: { vars: { nerve: '= wary / 2' } }, params: { wary: 0.2 } },
  'species/hare.json': { id: 'hare', behavior: 'prey', tags: ['small'], vars: { fear: '= wary / 4' } },
  'species/leveret.json': { id: 'leveret', extends: 'hare', traits: ['timid'] },
  'species/vole.json': { id: 'vole', behavior: 'digger', params: { wary: 0.7 } },
  'species/fox.json': { id: 'fox', behavior: 'hunter', look: { badges: ['meal'] } },
  'worlds/moor.json': {
    id: 'moor',
    spawn: [{ species: 'hare', params: { wary: 0.6 } }, { species: 'leveret', state: 'hiding' }, { species: 'fox' }],
    script: [{ tick: 1, to: 'vole', event: 'scare' }],
  },
  'scenarios/hides.json': {
    id: 'hides',
    world: 'moor',
    for: '10s',
    set: { 'hare.wary': 0.1 },
    expect: [{ who: 'hare', is: 'hiding', by: '10s' }],
  },
});
const winter = pack(
  'winter',
  { 'species/thin-hare.json': { patches: 'hare', params: { wary: 0.4 } } },
  { requires: { heath: '*' } },
);
const packs = [heath, winter];

describe('a live check says what a full check does', () => {
  test('of a mistake as it is made, moved and mended', () => {
    const { atFirst, replace } = typist(packs);
    expect(atFirst).toEqual([]);
    expect(replace('species/vole.json', '"wary"', '"wory"')).toEqual(['unknown-param species/vole.json']);
    expect(replace('species/vole.json', '{', '{\n\n')).toEqual(['unknown-param species/vole.json']);
    expect(replace('species/fox.json', '{', '{\n')).toEqual(['unknown-param species/vole.json']);
    expect(replace('species/vole.json', '"wory"', '"wary"')).toEqual([]);
  });

  test.each([
    ['a formula that another behavior reads', 'behaviors/digger.json', '2 - fear', 'fear > 2', 'behaviors/hunter.json'],
    ['a slot that another claims', 'behaviors/prey.json', '"hunters"', '"foes"', 'behaviors/hunter.json'],
    ['an event that another sends', 'behaviors/prey.json', '"scare"', '"fright"', 'behaviors/hunter.json'],
    ['a slot that is claimed of anyone', 'behaviors/oak.json', '"perch"', '"nest"', 'behaviors/crow.json'],
    ['a tag that is asked of anyone', 'behaviors/oak.json', '"idle"', '"tall"', 'behaviors/crow.json'],
    ["a part's tag that is asked of anyone", 'behaviors/wait.json', '"frozen"', '"calm"', 'behaviors/crow.json'],
    [
      'a field of an event that is sent to anyone',
      'behaviors/oak.json',
      '"number"',
      '"boolean"',
      'behaviors/crow.json',
    ],
    ['a tag that a behavior asks for', 'species/hare.json', '"small"', '"wee"', 'behaviors/hunter.json'],
    ['the behavior of a species that is sensed', 'species/vole.json', '"digger"', '"wait"', 'behaviors/hunter.json'],
    ['what a trait declares', 'traits/timid.json', '"nerve"', '"pluck"', 'behaviors/hunter.json'],
    ['a number that turns a rule off', 'species/vole.json', '0.7', '1.5', 'behaviors/prey.json'],
    ['the species that a world spawns in a state', 'species/hare.json', '"prey"', '"hunter"', 'worlds/moor.json'],
    ['the id of a world', 'worlds/moor.json', '"moor"', '"bog"', 'scenarios/hides.json'],
    ['the id of a used behavior', 'behaviors/wait.json', '"wait"', '"linger"', 'behaviors/prey.json'],
    ['the id of a pack', 'pack.json', '"heath"', '"fen"', 'pack.json'],
  ])('in another file, after a change to %s', (_, path, old, text, blamed) => {
    const { replace } = typist(packs);
    expect(replace(path, old, text).join()).toContain(blamed);
    expect(replace(path, text, old)).toEqual([]);
  });

  test('when a species changes what an event that is sent to anyone takes', () => {
    const { atFirst, write } = typist([
      pack('wood', {
        'behaviors/beast.json': { id: 'beast' },
        'behaviors/bird.json': { id: 'bird', senses: { all: {} }, exit: "send(all, 'alarm', { of: self })" },
        'behaviors/oak.json': {
          id: 'oak',
          events: { alarm: { of: 'foe' } },
          on: { alarm: { actions: "emit('rustle')" } },
        },
        'species/crow.json': { id: 'crow', behavior: 'bird', traits: 'foe' },
        'traits/foe.json': { id: 'foe' },
      }),
    ]);
    expect(atFirst).toEqual([]);
    expect(write('species/foe.json', '{ "id": "foe", "behavior": "beast" }').join()).toContain('behaviors/bird.json');
    expect(write('species/foe.json')).toEqual([]);
  });

  describe('where a mod has an id of its base, and an edit changes which of the two is meant', () => {
    const asking = (state) => ({
      id: 'crow',
      senses: { all: {} },
      formulas: { sees: `any(all, matches(it, '${state}'))` },
    });
    const waiting = (state) => ({ id: 'wait', initial: state, states: { [state]: {} } });
    const oak = { id: 'oak', initial: 'old', states: { old: { uses: 'wait' } } };
    const typing = (base, mod) => typist([pack('base', base), pack('mod', mod, { requires: { base: '*' } })]);

    test('by a patch that repeats a "uses"', () => {
      const { write } = typing(
        {
          'behaviors/wait.json': waiting('still'),
          'behaviors/oak.json': oak,
          'behaviors/crow.json': asking('old.still'),
        },
        { 'behaviors/wait.json': waiting('calm') },
      );
      const patch = JSON.stringify({ patches: 'oak', states: oak.states });
      expect(write('behaviors/patch.json', patch)).toContain('unknown-state behaviors/crow.json');
    });

    test("by a patch that repeats an event's field", () => {
      const events = { alarm: { of: 'fox' } };
      const { write } = typing(
        {
          'behaviors/fox.json': { id: 'fox', senses: { all: {} }, exit: "send(all, 'alarm', { of: self })" },
          'behaviors/oak.json': { id: 'oak', events },
        },
        { 'behaviors/fox.json': { id: 'fox' } },
      );
      const patch = JSON.stringify({ patches: 'oak', events });
      expect(write('behaviors/patch.json', patch)).toContain('wrong-type behaviors/fox.json');
    });

    test('by deleting a broken part', () => {
      const { write } = typing(
        { 'behaviors/wait.json': waiting('still') },
        {
          'behaviors/wait.json': { id: 'wait', states: 3 },
          'behaviors/oak.json': oak,
          'behaviors/crow.json': asking('calm'),
        },
      );
      expect(write('behaviors/wait.json')).toContain('unknown-state behaviors/crow.json');
    });
  });

  test('when a file that does not parse is deleted', () => {
    const { replace, write } = typist(packs);
    expect(replace('species/vole.json', '}', '')).toEqual([expect.stringContaining('species/vole.json')]);
    expect(write('species/vole.json').join()).toContain('behaviors/hunter.json');
  });

  test('when a file that does not parse makes an id ambiguous', () => {
    const north = pack('north', {
      'behaviors/b.json': { id: 'b' },
      'species/wolf.json': { id: 'wolf', behavior: 'b' },
    });
    const world = { id: 'w', spawn: [{ species: 'wolf' }] };
    const both = pack('both', { 'worlds/w.json': world }, { requires: { north: '*', south: '*' } });
    const { write } = typist([north, pack('south', {}), both]);
    expect(write('species/wolf.json', '{', 'south')).toContain('ambiguous-id worlds/w.json');
  });

  test('when the file that sets what a memory starts with is renamed', () => {
    const seen = { type: 'memory', capacity: 3, vars: { odd: 0 } };
    const vars = { seen: { vars: { odd: { initial: "=hasTag(self, 'rare') ? 1 : 0" } } } };
    const species = JSON.stringify({ id: 's', behavior: 'b', vars });
    const { write } = typist([pack('herd', { 'behaviors/b.json': { id: 'b', vars: { seen } } })]);
    expect(write('species/old.json', species)).toContain('unknown-tag species/old.json');
    write('species/old.json');
    expect(write('species/new.json', species)).toContain('unknown-tag species/new.json');
  });

  test('when an edit joins two chains of formulas into one that is too long', () => {
    const chain = (name) =>
      Object.fromEntries(Array.from({ length: 40 }, (_, i) => [name + i, i < 39 ? name + (i + 1) : '1 + 1']));
    const { replace } = typist([
      pack('herd', {
        'behaviors/a.json': { id: 'a', vars: { other: { type: 'creature', of: 'z' } }, formulas: chain('f') },
        'behaviors/z.json': { id: 'z', formulas: chain('g') },
      }),
    ]);
    expect(replace('behaviors/a.json', '1 + 1', 'other.g0')).toContain('limit behaviors/z.json');
  });

  test('of a limit that is no use', () => {
    expect(typist(packs, { limits: { depth: 'deep' } }).atFirst.join()).toContain('wrong-type');
  });

  test('when the packs grow past the work that a load may take', () => {
    const { write } = typist([pack('herd', { 'behaviors/b.json': { id: 'b' } })], { limits: { workPerLoad: 2e6 } });
    const states = Object.fromEntries(Array.from({ length: 5000 }, (_, i) => [`s${i}`, {}]));
    const big = JSON.stringify({ id: 'big', initial: 's0', states });
    expect(write('behaviors/big.json', big)).toEqual(['limit behaviors/big.json']);
    expect(write('behaviors/big.json')).toEqual([]);
  });

  test('after any slips, and after each is taken back', () => {
    const files = packs.flatMap(({ name, files: all }) => Object.entries(all).map((file) => [name, ...file]));
    const texts = files.map(([, , text]) => text);
    const number = fc.noBias(fc.nat());
    const slips = fc.array(fc.record({ file: number, how: number, where: number, what: number }), { maxLength: 3 });
    const { write } = typist(packs);
    fc.assert(
      fc.property(slips, (made) => {
        const hit = made.map(({ file }) => files[file % files.length]);
        for (const [i, [name, path, text]] of hit.entries()) write(path, slip(text, texts, made[i]), name);
        for (const [name, path, text] of hit) write(path, text, name);
      }),
      { ...trials(30), endOnFailure: true },
    );
  });
});
