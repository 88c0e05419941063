import { createWorld } from 'ethogram';
import { loadContent } from 'ethogram/node';
import { expect, it } from 'vitest';
import { Hunt } from '../hunt.ts';

const valley = {
  'pack.json': { format: 1, id: 'test', version: '1.0.0', requires: { wildlife: '*' } },
  'worlds/valley.json': {
    id: 'valley',
    extends: 'tundra',
    space: { rows: ['.....', '.~~~~'], legend: { '.': 'open', '~': 'water' } },
    spawn: [
      { species: 'player', name: 'player', at: [0, 0] },
      { species: 'bison', territory: [[1, 0]], members: 15, params: { grazeRate: 0.002, visibilityPerMember: 0.5 } },
    ],
  },
};
const content = await loadContent([new URL('../../../content', import.meta.url), valley]);

function start(rolls) {
  const world = createWorld(content, 'valley');
  return { world, hunt: new Hunt(world, () => rolls.shift()) };
}

it('is won by finding a herd, killing one and carrying it home', () => {
  const { world, hunt } = start([0.99]);
  expect(hunt.play('map')).toContain('@ * . . .\n. ~ ~ ~ ~');
  expect(hunt.play('shoot')).toContain('Search first');
  expect(hunt.play('e')).toBe('Day 1, 08:11 | open at 1 0');
  expect(hunt.play('s')).toContain('There is no way there.');
  expect(hunt.play('search')).toMatch(/You spot a bison, grazing, \d+ m away/);
  expect(hunt.play('shoot')).toMatch(/It drops.*The bison fled (east|west).*carrying meat/s);
  expect(world.creatures('bison')[0].members).toHaveLength(14);
  expect(hunt.play('camp')).toContain('You win.');
  expect(hunt.over).toBe(true);
});

it('scares the herd with a miss, and leaves a trail with a wound', () => {
  const { world, hunt } = start([0, 0.44]);
  for (const command of ['e', 'search']) hunt.play(command);
  expect(hunt.play('shoot')).toMatch(/You miss.\nThe bison fled/);
  hunt.play(`go ${world.creatures('bison')[0].x} 0`);
  hunt.play('search');
  expect(hunt.play('shoot')).toMatch(/\| A wounded bison ran/);
  expect(world.creatures('bison').map(({ members }) => members.length)).toEqual([14, 1]);
});

it('stops a walk at a feeding pack, and takes nothing but fight or run', () => {
  const { world, hunt } = start([0]);
  const pack = world.spawn({ species: 'wolf', at: [2, 0], state: 'feeding', members: 3 });
  expect(hunt.play('go 4 0')).toMatch(/defend.*\nFight or run\?/);
  expect(hunt.play('search')).toBe('Fight or run?');
  expect(hunt.play('fight')).toMatch(/You kill one.*open at 2 0/s);
  expect(pack.members).toHaveLength(2);
});

it('is lost after three maulings', () => {
  const { world, hunt } = start([0.99, 0.99, 0.99]);
  for (let i = 0; i < 3; i++) world.spawn({ species: 'bear', at: [2 + i, 0], state: 'feeding' });
  hunt.play('go 2 0');
  expect(hunt.play('run')).toMatch(/mauled.*bleeding/s);
  for (const command of ['e', 'run', 'e']) hunt.play(command);
  expect(hunt.play('run')).toContain('The tundra keeps you.');
});
