import { stage, start } from './wildlife.ts';

/** So large that its edges and the pull to mid-water do not matter near the middle. */
export const sea = async (spawn, files?) =>
  start(await stage('ocean', { space: { size: [200_000, 200_000] }, spawn }, files));

/** A place, measured from the middle of that sea. */
export const at = (x, y = 0) => [100_000 + x, 100_000 + y];

export const tuna = (more = {}) => ({ species: 'tuna', name: 't', at: at(0), ...more });
export const still = (species, name, x, y = 0, params = {}) => ({
  species,
  name,
  at: at(x, y),
  params: { speed: 0, ...params },
});

/** Takes one step, and returns how the creature moved, in px/s. */
export function velocityOf(world, creature) {
  const [x, y] = creature.at;
  world.step();
  return [(creature.x - x) * 60, (creature.y - y) * 60];
}

export const speedOf = (world, creature) => Math.hypot(...velocityOf(world, creature));
