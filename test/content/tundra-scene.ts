import { checkPacks, createWorld, formatDiagnostic } from 'ethogram';
import { readPackPath } from 'ethogram/node';
import { expect } from 'vitest';

export const wildlife = await readPackPath(new URL('../../content', import.meta.url));

const legend = { o: 'open', t: 'tundra', f: 'forest', d: 'dense-forest', i: 'frozen-lake', w: 'water', m: 'mountain' };

/** Checks a pack with one world, `scene`, that extends the tundra. */
function checkScene(world) {
  const files = {
    'pack.json': JSON.stringify({ format: 1, id: 'test', version: '1.0.0', requires: { wildlife: '*' } }),
    'worlds/scene.json': JSON.stringify({ id: 'scene', extends: 'tundra', ...world }, null, 2),
  };
  return checkPacks([wildlife, { name: 'test', files }]);
}

const checked = new Map();

export function contentOf(definition) {
  const key = JSON.stringify(definition);
  if (!checked.has(key)) {
    const { content, diagnostics } = checkScene(definition);
    expect(diagnostics.map(formatDiagnostic)).toEqual([]);
    checked.set(key, content);
  }
  return checked.get(key);
}

export const mapOf = (rows) => ({ space: { rows, legend } });

/** An empty tundra on a map of its own. A fault fails the test. */
export function scene(rows, seed = 1) {
  const events = [];
  const world = createWorld(contentOf({ ...mapOf(rows), spawn: [] }), 'scene', {
    seed,
    listener(event) {
      if (event.type === 'fault') throw new Error(`${event.file}:${event.line} ${event.message}`);
      events.push(event);
    },
  });
  const emitted = (name) => events.filter((event) => event.type === 'emit' && event.event === name);
  return {
    world,
    events,
    emitted,
    story: () => emitted('narrative').map(({ data }) => data.text),
    /** The steps on which a creature entered a state. */
    entered: (creature, state) =>
      events
        .filter((event) => event.type === 'transition' && event.creature === creature.id && event.to.includes(state))
        .map(({ tick }) => tick),
    /** A herd of members with speed 1 in perfect condition, by default on a one-tile territory at the origin. */
    herd(species, { hunger = 0, size = 1, at, territory = [at ?? [0, 0]], vars, ...more } = {}) {
      const members = Array.from({ length: size }, () => ({ speed: 1, condition: 1 }));
      return world.spawn({ species, at, territory, members, vars: { hunger, ...vars }, ...more });
    },
    player: (at = [0, 0], vars = {}) => world.spawn({ species: 'player', at, vars }),
    /** Steps until something holds, and gives the step on which it did. */
    until(holds, limit = 500) {
      for (const end = world.tick + limit; !holds(); world.step()) expect(world.tick).toBeLessThan(end);
      return world.tick;
    },
    /** Each change of tile within some steps, as [step, x, y]. */
    moves(creature, steps) {
      const moves = [];
      for (let i = 0; i < steps; i++) {
        const { x, y } = creature;
        world.step();
        if (creature.x !== x || creature.y !== y) moves.push([world.tick, creature.x, creature.y]);
      }
      return moves;
    },
  };
}

/** The share of true outcomes must be within four standard errors of the odds. */
export function expectOdds(outcomes, odds) {
  const share = outcomes.filter(Boolean).length / outcomes.length;
  expect(Math.abs(share - odds), `saw ${share}, expected ${odds}`).toBeLessThanOrEqual(
    4 * Math.sqrt((odds * (1 - odds)) / outcomes.length),
  );
}

export const overSeeds = (count, trial) => Array.from({ length: count }, (_, seed) => trial(seed + 1));

/** Parameters that keep one rule from hiding another. */
export const UNAWARE = { baseNotice: 0 };
export const STEADY = { hungerRate: 0 };
