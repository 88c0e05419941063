import { describe, expect, test } from 'vitest';
import { critter, pack } from '../../../../test/support/harness.ts';
import { messagesOf, modOf, saying, warningsOf } from './warnings.ts';

const asking = (guard, more = {}) => ({ tick: { guard, actions: "emit('yes')" }, ...more });

describe('unknown-tag', () => {
  const wolf = { 'species/wolf.json': { id: 'wolf', behavior: 'brain', tags: ['predator'] } };
  const warnings = (behavior, files = {}, world = {}) =>
    messagesOf('unknown-tag')(behavior, world, { ...wolf, ...files });
  const misspelt = "hasTag(it, 'predater')";
  const scenario = (holds) => ({
    'scenarios/s.json': { id: 's', world: 'here', for: 1, expect: [{ who: 'a', holds }] },
  });
  const byParam = asking('hasTag(self, feared)', { params: { feared: 'predator' } });
  const fearing = (feared) => ({ 'species/hare.json': { id: 'hare', behavior: 'brain', params: { feared } } });

  test.each([
    ['a sense', { senses: { foes: { where: misspelt } } }],
    ['a guard', asking("hasTag(self, 'predater')")],
    ['one side of a choice', asking("hasTag(self, time > 1 ? 'predator' : 'predater')")],
    ['a formula', asking('hasTag(self, feared)', { formulas: { feared: "'predater'" } })],
    ["a species' parameter", byParam, fearing('predater')],
    ["a world's sense", {}, {}, { senses: { foes: { where: misspelt } } }],
    ['a scenario', {}, scenario("hasTag(self, 'predater')")],
  ])('is given in %s, with the near tag', (_, behavior, files = {}, world = {}) => {
    expect(warnings(behavior, files, world)).toEqual(['No species has the tag "predater". Did you mean "predator"?']);
  });

  test('points at the place where the text is written', () => {
    expect(warningsOf('unknown-tag', pack(critter(byParam, {}, { ...wolf, ...fearing('predater') })))).toMatchObject([
      { file: 'species/hare.json' },
    ]);
  });

  test('is given with no near tag, and says what tests a state or a kind', () => {
    expect(warnings(asking("hasTag(self, 'woolly')"))).toEqual(['No species has the tag "woolly".']);
    expect(warnings(asking("hasTag(self, 'calm')", { tags: 'calm' }))).toEqual(saying("matches(…, 'calm')"));
    expect(warnings(asking("hasTag(self, 'wolf')"))).toEqual(saying("is(…, 'wolf')"));
  });

  test.each([
    ['a tag that some species has', asking("hasTag(self, 'predator')"), scenario("hasTag(self, 'predator')")],
    ['a variable', asking('hasTag(self, feared)', { vars: { feared: 'nothing yet' } }), {}],
    ['an empty parameter', byParam, fearing('')],
  ])('is not given for %s', (_, behavior, files) => expect(warnings(behavior, files)).toEqual([]));

  test('is not given if a mod adds the tag, or in a pack of behaviors alone', () => {
    const behavior = asking("hasTag(self, 'woolly')");
    const mod = modOf({ 'species/a.json': { patches: 'critter', tags: { $add: 'woolly' } } });
    expect(warningsOf('unknown-tag', pack(critter(behavior)), mod)).toEqual([]);
    expect(warningsOf('unknown-tag', pack({ 'behaviors/b.json': { id: 'b', ...behavior } }))).toEqual([]);
  });
});

const space = { type: 'tiles', rows: ['.f'], legend: { '.': 'grass', f: 'forest' }, values: { tracks: 0 } };

describe('unknown-need', () => {
  const world = { space, params: { warmth: 1 }, vars: { night: false }, formulas: { hour: 'time / 3600' } };
  const warnings = (needs, files) => messagesOf('unknown-need')({ needs }, world, files);

  test.each([
    [{ world: { nigth: false } }, 'night'],
    [{ world: { warmht: 0 } }, 'warmth'],
    [{ world: { hours: 0 } }, 'hour'],
    [{ tiles: { track: 0 } }, 'tracks'],
  ])('%j is nearly %s', (needs, meant) => expect(warnings(needs)).toEqual(saying(`Did you mean "${meant}"?`)));

  test.each([
    ['names that the world has', { world: { night: false, warmth: 0, hour: 0 }, tiles: { tracks: 0 } }],
    ['a name that is near to none', { world: { season: 0 } }],
    ['a near name of another type', { world: { light: 0 } }],
    ['a near name that is needed too', { world: { night: false, light: false } }],
  ])('is not given for %s', (_, needs) => expect(warnings(needs)).toEqual([]));

  test("is not given if another world, or a scenario's ground, has the name", () => {
    expect(warnings({ world: { light: false } }, { 'worlds/b.json': { id: 'b', vars: { light: true } } })).toEqual([]);
    const scenario = { id: 's', world: 'here', space: { values: { trucks: 0 } }, for: 1, expect: [{ holds: 'true' }] };
    expect(warnings({ tiles: { trucks: 0 } }, { 'scenarios/s.json': scenario })).toEqual([]);
  });
});

describe('unknown-terrain', () => {
  const warnings = (behavior, files) => messagesOf('unknown-terrain')(behavior, { space }, files);
  const liking = (prefers) => ({
    'species/boar.json': { id: 'boar', behavior: 'brain', territory: { size: [1, 1], prefers } },
  });

  test.each([
    ['a comparison', asking("terrain() == 'forrest'"), {}],
    ['a parameter', asking('cover != terrain()', { params: { cover: 'forrest' } }), {}],
    ['what a species prefers', {}, liking(['grass', 'forrest'])],
  ])('is given in %s', (_, behavior, files) =>
    expect(warnings(behavior, files)).toEqual(saying('Did you mean "forest"?')),
  );

  test('is not given for a terrain that is there, or is near to none', () => {
    expect(warnings(asking("terrain() == 'forest' || terrain() == 'glacier'"), liking('glacier'))).toEqual([]);
  });
});

test('a comment may name every code of the manual, those of loading too', () => {
  const file = '// ethogram-ignore resets-regions, hides-handler\n{ "id": "brain" }';
  expect(messagesOf('unknown-warning')({}, {}, { 'behaviors/brain.json': file })).toEqual([]);
});
