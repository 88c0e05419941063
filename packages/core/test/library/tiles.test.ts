import { checkPacks, createWorld, formatDiagnostic, loadWorld } from '@ethogram/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { trials } from '../../../../test/support/trials.ts';

const terrains = { land: {}, wood: {}, sea: { passable: false } };
const legend = { '.': 'land', t: 'wood', '~': 'sea' };

const walker = {
  id: 'walker',
  needs: { tiles: { steps: { initial: 0, shared: true } } },
  events: { go: { to: 'tile' } },
  vars: { goal: { type: 'tile', initial: '=tile()' } },
  formulas: { way: { args: { to: 'tile' }, value: 'compass(to)' } },
  tick: { guard: '!traveling()', actions: 'travel(goal, 2)' },
  on: { go: { actions: 'goal = event.to' }, arrived: { actions: 'tile().steps += 1' } },
};

function check(space, spawn = []) {
  const files = {
    'pack.json': { format: 1, id: 'test', version: '1.0.0' },
    'behaviors/walker.json': walker,
    'species/walker.json': { id: 'walker', behavior: 'walker' },
    'species/settler.json': { id: 'settler', extends: 'walker', territory: { size: [3, 3], prefers: 'wood' } },
    'worlds/map.json': { id: 'map', space: { type: 'tiles', terrains, legend, values: { steps: 0 }, ...space }, spawn },
  };
  const texts = Object.entries(files).map(([path, value]) => [path, JSON.stringify(value, null, 1)]);
  return checkPacks([{ name: 'test', files: Object.fromEntries(texts) }]);
}

function contentOf(space, spawn) {
  const { content, diagnostics } = check(space, spawn);
  expect(diagnostics.map(formatDiagnostic)).toEqual([]);
  return content;
}

const terrainOf = (world) =>
  Array.from(
    { length: world.space.width * world.space.height },
    (_, i) => world.tile([i % world.space.width, Math.floor(i / world.space.width)]).terrain,
  );

describe('a map', () => {
  it.each([
    ['ragged-map', { rows: ['...', '..'] }, [], '".."', 'has 2 tiles, but the first has 3'],
    ['unknown-terrain', { rows: ['.'], legend: { '.': 'lnad' } }, [], '"lnad"', 'Did you mean "land"?'],
    ['unknown-terrain', { rows: ['..x.'] }, [], 'x', 'which terrain "x" is'],
    ['bad-legend', { rows: ['.'], legend: { '.': 'land', ab: 'sea' } }, [], '"ab"', 'one character'],
    ['empty-map', { rows: [] }, [], '"rows"', 'needs "rows"'],
    ['limit', { size: [100_000, 100_000] }, [], '"size"', 'the limit "tiles"'],
    ['bad-place', { rows: ['.~'] }, [{ species: 'walker', at: [1, 0] }], '[', '"sea", which is impassable'],
    ['bad-place', { size: [2, 2] }, [{ species: 'walker', territory: [[2, 0]] }], '[', 'off the map'],
  ])('gets one located %s for %j', (code, space, spawn, text, message) => {
    const { diagnostics } = check(space, spawn);
    expect(diagnostics).toMatchObject([{ code, file: 'worlds/map.json', message: expect.stringContaining(message) }]);
    const { frame } = diagnostics[0];
    expect(frame.text.slice(frame.column - 1).startsWith(text)).toBe(true);
  });

  it('is generated from the seed, with each terrain in its share', () => {
    const content = contentOf({ size: [20, 10], terrains: { ...terrains, land: { share: 3 } } });
    const [first, again, other] = [1, 1, 2].map((seed) => terrainOf(createWorld(content, 'map', { seed })));
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
    expect(Object.keys(terrains).map((name) => first.filter((terrain) => terrain === name).length)).toEqual([
      120, 40, 40,
    ]);
  });

  it('follows its rows rather than its size, and starts each value by its expression', () => {
    const values = { steps: { type: 'number', initial: "=terrain() == 'wood' ? 5 : 0" } };
    const world = createWorld(contentOf({ size: [9, 9], rows: ['.t~'], values }), 'map');
    expect(terrainOf(world)).toEqual(['land', 'wood', 'sea']);
    expect([world.tile([0, 0]).values, world.tile([1, 0]).values, world.tile([3, 0])]).toEqual([
      { steps: 0 },
      { steps: 5 },
      undefined,
    ]);
  });

  it('finds the one place with room, and warns where there is none', () => {
    const spawn = [{ species: 'settler' }];
    const [settler] = createWorld(contentOf({ rows: [`${'tt~'.repeat(20_000)}.t.`] }, spawn), 'map').creatures();
    expect([settler.at, settler.territory.length]).toEqual([[60_001, 0], 3]);
    expect(createWorld(contentOf({ rows: ['~'] }, [{ species: 'walker' }]), 'map').warnings).toMatchObject([
      { code: 'no-room' },
    ]);
  });
});

describe('travel', () => {
  it('takes a shortest way, or stays put where there is none', () => {
    const row = fc.string({ unit: fc.constantFrom('.', '.', '.', '~'), minLength: 7, maxLength: 7 });
    fc.assert(
      fc.property(fc.array(row, { minLength: 5, maxLength: 5 }), fc.boolean(), (drawn, wrap) => {
        const rows = [`.${drawn[0].slice(1)}`, ...drawn.slice(1)];
        const distances = new Map([['0,0', 0]]);
        for (const [key, distance] of distances) {
          const [x, y] = key.split(',').map(Number);
          for (const next of [
            [x + 1, y],
            [x - 1, y],
            [x, y + 1],
            [x, y - 1],
          ]) {
            const [u, v] = wrap ? [(next[0] + 7) % 7, (next[1] + 5) % 5] : next;
            if (rows[v]?.[u] === '.' && !distances.has(`${u},${v}`)) distances.set(`${u},${v}`, distance + 1);
          }
        }
        const world = createWorld(contentOf({ rows, wrap }), 'map');
        const goals = Array.from({ length: 35 }, (_, i) => [i % 7, Math.floor(i / 7)]);
        const walkers = goals.map((goal) => world.spawn({ species: 'walker', at: [0, 0], vars: { goal } }));
        const moves = new Map();
        world.on('event', ({ creature }) => moves.set(creature, (moves.get(creature) ?? 0) + 1));
        world.step(2 * Math.max(...distances.values()) + 3);
        expect(walkers.map(({ id, at }) => [at, moves.get(id) ?? 0])).toEqual(
          goals.map((goal) => (distances.has(goal.join()) ? [goal, distances.get(goal.join())] : [[0, 0], 0])),
        );
      }),
      trials(25),
    );
  });

  it('cannot be placed on impassable ground', () => {
    const [creature] = createWorld(contentOf({ rows: ['.~'] }, [{ species: 'walker' }]), 'map').creatures();
    expect(() => creature.place([1, 0])).toThrow('impassable');
    expect(creature.at).toEqual([0, 0]);
  });

  it('names directions, with y growing south', () => {
    const creature = createWorld(contentOf({ rows: ['.'] }), 'map').spawn({ species: 'walker' });
    const ways = [
      [0, 0],
      [0, -1],
      [5, 1],
      [2, 2],
      [-1, 1],
      [-3, 0],
    ].map((to) => creature.read('way', to));
    expect(ways).toEqual(['here', 'north', 'east', 'southeast', 'southwest', 'west']);
  });
});

describe('a save', () => {
  const territory = [
    [0, 1],
    [1, 1],
    [2, 1],
  ];
  function underWay() {
    const world = createWorld(
      contentOf({ rows: ['...', '...'] }, [{ species: 'walker', territory, vars: { goal: [2, 1] } }]),
      'map',
    );
    world.step(4);
    return world;
  }

  it('keeps tile values, territories and the move under way, also on a wider map', () => {
    const { world, changes } = loadWorld(contentOf({ rows: ['.....', '.....'] }), underWay().save());
    world.step();
    expect(changes.filter(({ creature }) => creature)).toEqual([]);
    expect(world.get(1).toJSON()).toMatchObject({ at: [2, 1], territory });
    expect(territory.map((tile) => world.tile(tile).values.steps)).toEqual([0, 1, 1]);
  });

  it('moves a creature off ground that has become impassable, and says so', () => {
    const { world, changes } = loadWorld(contentOf({ rows: ['~~~', '.~~'] }), underWay().save());
    world.step(5);
    expect(world.get(1).toJSON()).toMatchObject({ at: [0, 1], territory: [[0, 1]] });
    expect(changes.map(({ message }) => message).join()).toMatch(/territory.*moved to \[0, 1\]/);
  });
});
