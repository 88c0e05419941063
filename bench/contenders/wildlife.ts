import * as ethogram from '@ethogram/core';
import { packOf, shipped } from '../packs.ts';
import { RELEASE } from './release.ts';

/** The size of each shipped world, and how many of each species it starts with on average. */
const SHIPPED = {
  ocean: {
    size: [3200, 2000],
    counts: { tuna: 4, squid: 2, fry: 24, 'true-fry': 10, 'fish-egg': 4, 'fertilized-egg': 4, krill: 16, weed: 3 },
  },
  tundra: { size: [24, 16], counts: { caribou: 1.5, megaloceros: 3, bison: 1, wolf: 1.5, bear: 4 } },
};

/** Makes a shipped world grown to `count` creatures at its own density. A herd is one creature. */
export async function grownWorld(
  id: keyof typeof SHIPPED,
  count: number,
  core = ethogram,
): Promise<() => ethogram.World> {
  const { size, counts } = SHIPPED[id];
  const times = count / Object.values(counts).reduce((sum, each) => sum + each);
  const grown = {
    id: 'grown',
    extends: id,
    space: { size: size.map((length) => Math.round(length * Math.sqrt(times))) },
    spawn: Object.entries(counts).map(([species, each]) => ({ species, count: Math.round(each * times) })),
  };
  // The release's own pack, which both can load.
  const packs = [
    await shipped(`test/releases/${RELEASE}/packs/wildlife.zip`),
    packOf({ 'worlds/grown.json': grown }, { wildlife: '*' }),
  ];
  const content = await core.loadContent(packs, { limits: { creatures: 5_000_000 } });
  return () => core.createWorld(content, 'grown');
}
