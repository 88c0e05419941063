import type { Point, World } from '#core';
import { homeOf, locate, ownLayers, probeOf, type Doc, type Location, type Obstacle } from '#toolkit';
import { placeOfEntry } from './spawn-info.ts';

/** How a world's files lay it out, for editing them. */
export interface LayoutInfo {
  /** For each part, the world's own file or patch that has the last word on it. */
  files: Record<'rows' | 'obstacles' | 'spawn', Location>;
  /** The terrain of each character. */
  legend: Record<string, string>;
  /** Missing if the map is generated. */
  rows?: string[];
  obstacles: Obstacle[];
  /** Entries with a place of their own. `written` is missing for one that is inherited. */
  spawns: { species: string; at: Point; written?: Location }[];
  /** Every place that `spawn` and `script` name, where a creature must be able to stand. */
  reserved: Point[];
}

export function layoutInfo(world: World): LayoutInfo {
  const { definition, spawn, script } = probeOf(world).plan;
  const layers = ownLayers(definition);
  const fileWith = (...path: string[]): Location => {
    const has = (layer: Doc) =>
      path.reduce<Doc | undefined>((doc, key) => doc?.as<Record<string, unknown>>().get(key), layer);
    return locate((layers.findLast(has) ?? homeOf(definition)).span);
  };
  const { legend = {}, rows, obstacles = [] } = (definition.doc.value.space ?? {}) as Partial<LayoutInfo>;
  return {
    files: { rows: fileWith('space', 'rows'), obstacles: fileWith('space', 'obstacles'), spawn: fileWith('spawn') },
    legend,
    rows,
    obstacles,
    spawns: spawn.flatMap((entry) => {
      const at = placeOfEntry(entry);
      if (!at) return [];
      const { span } = entry.doc;
      const own = layers.some((layer) => layer.span.source === span.source);
      return [{ species: entry.profile.species!.id, at, written: own ? locate(span) : undefined }];
    }),
    reserved: [
      ...spawn.flatMap(({ doc }) => doc.value.territory ?? []),
      ...[...spawn, ...[...script.values()].flat()].flatMap(({ doc: { value } }) => (value.at ? [value.at] : [])),
    ].map(([x, y]) => [x!, y!]),
  };
}
