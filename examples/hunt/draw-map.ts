import type { Point, World } from 'ethogram';

const GROUND = new Map(
  Object.entries({ water: '~', 'frozen-lake': '_', forest: 't', 'dense-forest': 'T', mountain: '^' }),
);

/** The land, with the hunter (@), the camp (A), blood trails (!) and the ranges of prey (*). Animals are not shown. */
export function drawMap(world: World, hunter: Point, camp: Point): string {
  const { width, height } = world.space;
  const rows = Array.from({ length: height }, (_row, y) =>
    Array.from({ length: width }, (_column, x) => GROUND.get(world.tile([x, y])!.terrain) ?? '.'),
  );
  const mark = ([x, y]: Point, sign: string) => (rows[y]![x] = sign);
  for (const herd of world.creatures('prey')) for (const tile of herd.territory!) mark(tile, '*');
  for (const trail of world.creatures('wounded-prey')) mark(trail.at, '!');
  mark(camp, 'A');
  mark(hunter, '@');
  return rows.map((row) => row.join(' ')).join('\n');
}
