import { formatJson, removeValue, setValue, valueAt } from '@ethogram/tools/authoring';
import { addEntry } from '../../workspace/list-text.ts';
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

/** A world with one more spawn entry, on top of any that it inherits. */
export const withSpawn = (world: string, id: string, count: number): string =>
  addEntry(world, ['spawn'], count === 1 ? { species: id } : { species: id, count });

/** A copy must not claim the original's former ids, nor pass for it by name. */
export const copyOf = (text: string, id: string): string =>
  removeValue(removeValue(setValue(text, ['id'], id), ['formerIds']), ['name']);
