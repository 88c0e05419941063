import { createWorld, type World } from '@ethogram/core';
import { contentOf, packOf, shipped } from '../packs.ts';

/** The size of each shipped world, and how many of each species it starts with on average. */
const SHIPPED = {
  ocean: {
    size: [3200, 2000],
    counts: { tuna: 4, squid: 2, fry: 24, 'true-fry': 10, 'fish-egg': 4, 'fertilized-egg': 4, krill: 16, weed: 3 },
  },
  tundra: { size: [24, 16], counts: { caribou: 1.5, megaloceros: 3, bison: 1, wolf: 1.5, bear: 4 } },
};

/** Makes a shipped world grown to `count` creatures at its own density. A herd is one creature. */
export async function grownWorld(id: keyof typeof SHIPPED, count: number): Promise<() => World> {
  const { size, counts } = SHIPPED[id];
  const times = count / Object.values(counts).reduce((sum, each) => sum + each);
  const grown = {
    id: 'grown',
    extends: id,
    space: { size: size.map((length) => Math.round(length * Math.sqrt(times))) },
    spawn: Object.entries(counts).map(([species, each]) => ({ species, count: Math.round(each * times) })),
  };
  const packs = [await shipped('content'), packOf({ 'worlds/grown.json': grown }, { wildlife: '*' })];
  const content = contentOf(packs, { creatures: 5_000_000 });
  return () => createWorld(content, 'grown');
}
