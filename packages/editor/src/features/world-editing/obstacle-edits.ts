import { insertValue, removeValue, setValue, valueAt } from '@ethogram/tools/authoring';
import type { GroundInfo, LayoutInfo } from '@ethogram/tools/view';
import { addEntry, unfoldList } from '../../workspace/list-text.ts';
import { roundFor } from './layout-edits.ts';

type Entry = LayoutInfo['obstacles'][number];
type Circle = GroundInfo['obstacles'][number];

const PATH = ['space', 'obstacles'];

/** The seed chooses its place or its size. Those shift with every other obstacle, and with every spawn that has a place. */
export const isRandom = ({ at, radius, count = 1 }: Entry): boolean => count > 0 && (!at || Array.isArray(radius));

/** The circles of each entry. A plane lays those with a place first, and leaves out a random one that finds no room. */
function circlesByEntry(entries: readonly Entry[], ground: GroundInfo): Map<Entry, Circle[]> {
  const left = [...ground.obstacles];
  const take = (entry: Entry): [Entry, Circle[]] => {
    const [least = 0, most = least] = [entry.radius].flat();
    const misfit = left.findIndex(({ radius }) => radius < least || radius > most);
    return [entry, left.splice(0, Math.min(entry.count ?? 1, misfit < 0 ? Infinity : misfit))];
  };
  return new Map([...entries.filter(({ at }) => at), ...entries.filter(({ at }) => !at)].map(take));
}

/** One entry for each circle. The first keeps the `id`, by which other files may change it. */
function fixedEntries(entry: Entry, circles: Circle[], ground: GroundInfo): Entry[] {
  const { count: _, at, radius: size, ...about } = entry;
  return circles.map(({ x, y, radius }, i) => ({
    ...(i === 0 && about),
    at: at ?? [roundFor(ground, x), roundFor(ground, y)],
    radius: typeof size === 'number' ? size : roundFor(ground, radius) || radius,
  }));
}

/** Writes each random obstacle down as it stands, so that no other edit moves it. `without` is erased. */
export function fixObstacles(text: string, ground: GroundInfo, { obstacles }: LayoutInfo, without?: Circle): string {
  const circles = circlesByEntry(obstacles, ground);
  const fixed = obstacles.map((entry) => {
    const kept = circles.get(entry)!.filter((circle) => circle !== without);
    return isRandom(entry) || kept.length < circles.get(entry)!.length ? fixedEntries(entry, kept, ground) : [entry];
  });
  const changed = obstacles.flatMap((entry, index) => (fixed[index]![0] === entry ? [] : [index]));
  if (changed.length === 0) return text;
  const written = valueAt(text, PATH) as Entry[] | { $add?: Entry[] } | undefined;
  const own = Array.isArray(written) ? written : written?.$add;
  const list = own === written ? PATH : [...PATH, '$add'];
  const inherited = obstacles.length - (own?.length ?? 0);
  // An inherited entry cannot become several, so the file then takes over the whole list.
  if (!Array.isArray(own) || changed[0]! < inherited) return setValue(text, PATH, fixed.flat());
  return changed.reduceRight(
    (edited, index) => {
      const place = index - inherited;
      const [first, ...more] = fixed[index]!;
      const start = first ? setValue(edited, [...list, place], first) : removeValue(edited, [...list, place]);
      return more.reduce((grown, entry, i) => insertValue(grown, [...list, place + 1 + i], entry), start);
    },
    fixed.flat().length > obstacles.length ? unfoldList(text, list) : text,
  );
}

export const addObstacle = (text: string, ground: GroundInfo, layout: LayoutInfo, entry: object): string =>
  addEntry(fixObstacles(text, ground, layout), PATH, entry);
