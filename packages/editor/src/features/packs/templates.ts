import { formatJson, isManifest, removeValue, setValue, valueAt } from '@ethogram/tools/authoring';
import { addEntry } from '../../workspace/list-text.ts';
import type { Pack } from '../../workspace/packs.ts';
import blank from './templates/blank.json?raw';
import none from './templates/none.json?raw';
import plane from './templates/plane.json?raw';
import species from './templates/species.json?raw';
import tiles from './templates/tiles.json?raw';
import trait from './templates/trait.json?raw';
import wandering from './templates/wandering.json?raw';

export type NewKind = 'species' | 'behavior' | 'trait' | 'world';
type Files = Record<string, string>;

const FOLDERS = { species: 'species', behavior: 'behaviors', trait: 'traits', world: 'worlds' };
const TEMPLATES: Files = { wandering, blank, trait, plane, tiles, none };

export const pathOf = (kind: NewKind, id: string): string => `${FOLDERS[kind]}/${id}.json`;

/** What a new file starts from: a template, a definition that it extends or, for a species, a behavior that exists. */
export type Start = `${'template' | 'extends' | 'behavior'} ${string}`;

export const DEFAULT_WORLD = String(valueAt(plane, ['id']));

/** The files of a new definition. A species that starts from a template gets a behavior of its own name. */
export function newFiles(kind: NewKind, id: string, start: Start, look = {}): Files {
  const [how, what] = start.split(' ') as [string, string];
  const path = pathOf(kind, id);
  if (how === 'extends') return { [path]: formatJson({ id, extends: what }) };
  if (kind !== 'species') return { [path]: setValue(TEMPLATES[what]!, ['id'], id) };
  const own = formatJson({
    id,
    behavior: how === 'behavior' ? what : id,
    look: { ...look, ...(valueAt(species, ['look']) as object) },
  });
  return { [path]: own, ...(how === 'template' && newFiles('behavior', id, start)) };
}

export const manifestOf = (id: string, requires?: Record<string, string>): string =>
  formatJson({ format: 1, id, version: '1.0.0', requires });

/** The `pack.json` that a folder still needs, if any. Its id comes from the folder's name, and is none of `taken`. */
export function missingManifest({ name, files }: Pack, taken: readonly string[]): Files {
  if (Object.keys(files).some(isManifest)) return {};
  const folder = name.split(/[/\\]/).findLast(Boolean) ?? '';
  const stem =
    folder
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{N}_]+/gu)
      ?.join('-') ?? 'my-pack';
  return { 'pack.json': manifestOf(freeName(stem, taken)) };
}

export function freeName(stem: string, taken: readonly string[]): string {
  let name = stem;
  for (let n = 2; taken.includes(name); n++) name = `${stem}-${n}`;
  return name;
}

/** A world with one more spawn entry, on top of any that it inherits. */
export const withSpawn = (world: string, id: string, count: number): string =>
  addEntry(world, ['spawn'], count === 1 ? { species: id } : { species: id, count });

/** A copy must not claim the original's former ids, nor pass for it by name. */
export const copyOf = (text: string, id: string): string =>
  removeValue(removeValue(setValue(text, ['id'], id), ['formerIds']), ['name']);
