import { checkPacks, createWorld } from '@ethogram/core';
import {
  applyChanges,
  editsAsMod,
  formatJson,
  insertValue,
  moveValue,
  rangeAt,
  removeValue,
  renameState,
  setValue,
  valueAt,
} from '@ethogram/tools/authoring';
import { checkScenarios, runScenario } from '@ethogram/tools/balance';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contentOf, farm, mod } from '../../../../test/support/packs.ts';
import { trials } from '../../../../test/support/trials.ts';

const GRAZER = 'behaviors/grazer.json';
const GOAT = 'species/goat.json';
const CAST = 'scenarios/cast.json';
const scenario = (id, more) => ({ id, world: 'field', for: 8, expect: [{ who: 'a', is: 'grazing' }], ...more });
const packs = [
  farm({
    'behaviors/shy.json': { id: 'shy', extends: 'grazer', vars: { luck: '=random()', fear: '=random()' } },
    'species/ibex.json': { id: 'ibex', extends: 'goat', behavior: 'shy', params: { grazeAbove: { $times: 1.5 } } },
    'traits/fit.json': { id: 'fit', params: { sight: 7, speed: { $plus: 1 }, likes: { hay: 3 } } },
    'worlds/field.json': {
      id: 'field',
      spawn: [
        { id: 'first', species: 'goat', name: 'a', traits: ['fit'] },
        { species: 'ibex', count: 2, vars: { hunger: 0.25 } },
      ],
      script: [{ tick: 4, to: 'goat', event: 'threat' }],
    },
    [CAST]: scenario('cast', {
      spawn: [{ species: 'goat', name: 'a', state: 'grazing', vars: { hunger: 1 } }],
      script: [{ tick: 2, to: 'a', event: 'threat' }],
    }),
    'scenarios/guest.json': scenario('guest', { spawn: { $add: [{ species: 'ibex', state: 'grazing' }] } }),
    'scenarios/plain.json': scenario('plain'),
    'scenarios/child.json': { id: 'child', extends: 'cast', script: { $add: [{ tick: 3, to: 'a', event: 'threat' }] } },
  }),
  mod('winter', { [GOAT]: { patches: 'goat', params: { sight: 3 } } }),
];

const edit = (all, path, change, pack = 'farm') =>
  applyChanges(all, [{ pack, path, text: change(all.find(({ name }) => name === pack).files[path]) }]);

function commentAbove(text, path, words) {
  const { keyOffset } = rangeAt(text, path);
  return `${text.slice(0, keyOffset)}\n// ${words}\n${text.slice(keyOffset)}`;
}

function modOf(edited) {
  const { mod: mine, left } = editsAsMod(packs, edited, 'mine');
  return { mine, left, json: (path) => valueAt(mine.files[path], []) };
}

/** All that can be seen of packs from outside: each step of every world and scenario, and what the scenarios come to. */
function observed(all) {
  const content = contentOf(...all);
  const ids = Object.keys(packs[0].files).flatMap((path) => /^scenarios\/(\w+)/.exec(path)?.[1] ?? []);
  const story = (id) => {
    const world = createWorld(content, id);
    return Array.from({ length: 8 }, () => {
      world.step();
      return world
        .creatures()
        .map(({ name, vars, params, states }) => ({ name, vars: { ...vars }, params: { ...params }, states }));
    });
  };
  const outcome = (id) => runScenario(content, id).expectations.map(({ passed, text }) => [passed, text]);
  return {
    field: story('field'),
    ...Object.fromEntries(ids.map((id) => [id, [story(`farm:scenarios/${id}`), outcome(id)]])),
  };
}

test("a scenario's spawn and script are carried", () => {
  const edited = edit(packs, CAST, (text) =>
    setValue(setValue(text, ['spawn', 0, 'vars', 'hunger'], 0.75), ['script', 0, 'tick'], 1),
  );
  const { mine, left } = modOf(edited);
  expect(left).toEqual([]);
  expect(observed([...packs, mine])).toEqual(observed(edited));
  expect(observed(packs)).not.toEqual(observed(edited));
});

test('after a state is renamed, every scenario that names it follows', () => {
  const edited = applyChanges(packs, renameState(contentOf(...packs), 'grazer', 'grazing', 'eating'));
  const { mine, left } = modOf(edited);
  expect(left).toEqual([]);
  expect(checkScenarios(contentOf(...packs, mine))).toEqual([]);
  expect(observed([...packs, mine])).toEqual(observed(edited));
});

test('a typed comment stands above the value that it is about', () => {
  const edited = edit(packs, GRAZER, (text) => {
    const full = ['states', 'grazing', 'tick', 1, 'guard'];
    const changed = setValue(setValue(text, ['params', 'speed', 'default'], 3), full, 'hunger < 0.1');
    return `// Winter rules.\n${commentAbove(changed, full, 'Nearly is enough.').replace('"default": 3,', '$& // Brisk.')}`;
  });
  const { mine, left } = modOf(edited);
  expect(left).toEqual([]);
  expect(mine.files[GRAZER]).toMatch(/\/\/ Winter rules\.\s+"patches"/);
  expect(mine.files[GRAZER]).toMatch(/\/\/ Brisk\.\s+"speed": 3/);
  expect(mine.files[GRAZER]).toMatch(/\/\/ Nearly is enough\.\s+"guard": "hunger < 0.1"/);
});

test.each([
  [
    'a comment on a value that stays',
    GOAT,
    (text) => commentAbove(text, ['tags'], 'Why?'),
    '"Why?" in species/goat.json',
  ],
  [
    "a trait's operator",
    'traits/fit.json',
    (text) => setValue(text, ['params', 'speed', '$plus'], 2),
    '"params.speed"',
  ],
  ['a value that a mod overrides', GOAT, (text) => setValue(text, ['params', 'sight'], 9), 'the pack "winter"'],
  [
    'the order of variables',
    'behaviors/shy.json',
    (text) => moveValue(text, ['vars', 'fear'], ['vars', 'fear'], 'luck'),
    'order of "vars"',
  ],
  ['the manifest', 'pack.json', (text) => setValue(text, ['authors'], 'Me'), 'farm/pack.json'],
  ['layout alone', GOAT, (text) => `${text}\n`, 'farm/species/goat.json'],
])('what no patch holds is listed: %s', (_, path, change, words) => {
  expect(modOf(edit(packs, path, change)).left).toEqual([expect.stringContaining(words)]);
});

test('a mod that would not load is refused', () => {
  const edited = edit(packs, GRAZER, (text) => setValue(text, ['tick', 0], 'hungr += 1'));
  expect(() => modOf(edited)).toThrow(/hungr/);
});

const pathsIn = (value, path = []) => [
  ...(path.length > 0 ? [path] : []),
  ...(typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, item]) => pathsIn(item, [...path, Array.isArray(value) ? Number(key) : key]))
    : []),
];
const pick = (list, n) => list[n % list.length];

/** Each is blind to what a file means. It is given the text, the paths in it, and a number to choose by. */
const EDITS = {
  number(text, paths, n) {
    const path = pick(
      paths.filter((at) => typeof valueAt(text, at) === 'number'),
      n,
    );
    const old = valueAt(text, path);
    return setValue(text, path, Number.isInteger(old) && old > 1 ? old + 1 : 1 - old / 2);
  },
  word(text, paths, n) {
    const other = { goat: 'ibex', ibex: 'goat', grazing: 'resting', resting: 'grazing', shy: 'grazer', grazer: 'shy' };
    const path = pick(
      paths.filter((at) => at[0] !== 'id' && valueAt(text, at) in other),
      n,
    );
    return setValue(text, path, other[valueAt(text, path)]);
  },
  remove: (text, paths, n) => removeValue(text, pick(paths, n)),
  repeat(text, paths, n) {
    const path = pick(
      paths.filter((at) => typeof at.at(-1) === 'number'),
      n,
    );
    const item = valueAt(text, path);
    return insertValue(text, path, typeof item === 'object' ? { ...item, id: undefined, name: undefined } : item);
  },
  toFront(text, paths, n) {
    const path = pick(paths, n);
    const holder = path.slice(0, -1);
    if (typeof path.at(-1) === 'number') return moveValue(text, path, [...holder, 0]);
    return moveValue(text, path, path, Object.keys(valueAt(text, holder))[0]);
  },
  setting: (text, _, n) =>
    setValue(text, ['params', pick(['sight', 'grazeAbove'], n)], pick([1, { $times: 2 }, 0.25], n)),
  cast: (text, _, n) => setValue(text, ['spawn'], [{ species: pick(['goat', 'ibex'], n), name: 'a' }]),
  comment: (text, paths, n) => commentAbove(text, pick(paths, n), `note ${n}.`),
};

/** An edit that does not apply, or that leaves a mistake, is passed over, as a designer would take it back. */
function tryEdit(all, [kind, file, n]) {
  const files = all.flatMap(({ name, files: own }) => Object.keys(own).map((path) => [path, name]));
  const [path, pack] = pick(
    files.filter(([name]) => name !== 'pack.json'),
    file,
  );
  let next;
  try {
    if (kind === 'rename')
      next = applyChanges(all, renameState(contentOf(...all), 'grazer', pick(['grazing', 'resting'], n), `s${n}`));
    else if (kind === 'new') next = edit(all, `species/s${n}.json`, () => formatJson({ id: `s${n}`, extends: 'ibex' }));
    else next = edit(all, path, (text) => EDITS[kind](text, pathsIn(valueAt(text, [])), n), pack);
  } catch {
    return all;
  }
  const { content } = checkPacks(next);
  return content && checkScenarios(content).length === 0 ? next : all;
}

test('whatever was edited, the packs with the mod run as the edited ones do, or the list names the difference', () => {
  const kinds = fc.constantFrom(...Object.keys(EDITS), 'number', 'number', 'word', 'rename', 'new');
  const edits = fc.array(fc.tuple(kinds, fc.nat(999), fc.nat(999)), { minLength: 2, maxLength: 6 });
  const seen = { whole: 0, listed: 0, refused: 0 };
  const property = fc.property(edits, (steps) => {
    const edited = steps.reduce(tryEdit, packs);
    let made;
    try {
      made = modOf(edited);
    } catch (error) {
      expect(error.name).toBe('ContentError');
      seen.refused++;
      return;
    }
    const { mine, left } = made;
    const texts = (all) => all.flatMap(({ files }) => Object.values(files)).join();
    for (const note of texts(edited).match(/note \d+\./g) ?? []) expect(texts([mine]) + left.join()).toContain(note);
    // Comments and layout excuse no difference in a run.
    if (left.some((line) => /^(The change|The order|A mod cannot)/.test(line))) {
      seen.listed++;
      return;
    }
    expect(observed([...packs, mine])).toEqual(observed(edited));
    seen.whole++;
  });
  fc.assert(property, trials(25));
  expect(seen.whole).toBeGreaterThan(3 * (seen.listed + seen.refused));
});
