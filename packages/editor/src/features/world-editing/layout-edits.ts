import type { Point } from '@ethogram/core';
import { setValue, valueAt } from '@ethogram/tools/authoring';
import type { GroundInfo, LayoutInfo } from '@ethogram/tools/view';

const SPARE_MARKS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

/** Gives a character to each terrain that lacks one: a letter of its name if one is free. */
function legendFor(names: Iterable<string>, known: LayoutInfo['legend']): Map<string, string> {
  const legend = new Map(Object.entries(known));
  for (const name of names) {
    if ([...legend.values()].includes(name)) continue;
    const letters = name.replace(/[^a-z]/gi, '');
    const wishes = letters.charAt(0) + letters.charAt(0).toUpperCase() + letters + SPARE_MARKS;
    legend.set(wishes.split('').find((mark) => !legend.has(mark)) ?? String.fromCharCode(0x100 + legend.size), name);
  }
  return legend;
}

/** A generated map is first written out as it stands, since only rows can hold a change to one tile. */
export function paintTiles(text: string, ground: GroundInfo, layout: LayoutInfo, tiles: Point[], terrain: string) {
  const { width, height, terrains } = ground;
  const nameAt = (x: number, y: number) => terrains[ground.tiles[y * width + x]!]!.name;
  const changed = tiles.filter(([x, y]) => x >= 0 && y >= 0 && x < width && y < height && nameAt(x, y) !== terrain);
  if (changed.length === 0) return text;
  const legend = legendFor(layout.rows ? [terrain] : terrains.map(({ name }) => name), layout.legend);
  const marks = new Map([...legend].reverse().map(([mark, name]) => [name, mark]));
  const rows =
    layout.rows?.map((row) => Array.from(row)) ??
    Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => marks.get(nameAt(x, y))!));
  for (const [x, y] of changed) rows[y]![x] = marks.get(terrain)!;
  const added = Object.fromEntries([...legend].filter(([mark]) => !Object.hasOwn(layout.legend, mark)));
  const written = valueAt(text, ['space', 'legend']) as object | undefined;
  const explained =
    Object.keys(added).length > 0 ? setValue(text, ['space', 'legend'], { ...written, ...added }) : text;
  return setValue(
    explained,
    ['space', 'rows'],
    rows.map((row) => row.join('')),
  );
}

/** To about a thousandth of the world, which keeps its file readable. */
export function roundFor({ width, height }: GroundInfo, length: number): number {
  return Number(length.toFixed(Math.max(0, 3 - Math.floor(Math.log10(Math.max(width, height))))));
}
