import type { Shape } from '../../packages/core/src/packs/schema/shape.ts';
import type { Table } from '../marked-tables.ts';
import { asMarkdown, capitalized, code, descriptionOf } from './descriptions.ts';
import { isSame, link, objectsIn, sectionOf, type Reference, type Section } from './sections.ts';
import { whatItTakes } from './value-forms.ts';

interface Key {
  /** Its path from the object of the table, such as `members.count`. */
  readonly name: string;
  readonly shape: Shape;
  readonly isRequired: boolean;
  /** The section that already explains it. */
  readonly home: Section | undefined;
}

/** The keys of an object, each followed by those of any object under it that has no section. */
function keysOf(parent: Shape, others: readonly Section[], reference: Reference, prefix = ''): Key[] {
  return Object.entries(parent.properties!).flatMap(([key, shape]) => {
    const name = prefix + key;
    const home = others.find((other) => isSame(other.shape.properties![key], shape));
    const inside = home
      ? []
      : objectsIn(shape, reference.resolve).filter((found) => !sectionOf(found.shape, reference));
    return [
      { name, shape, isRequired: parent.required?.includes(key) ?? false, home },
      ...inside.flatMap((found) => keysOf(found.shape, others, reference, `${name}${found.path}.`)),
    ];
  });
}

/** A description may end with `Default: 1.`, which goes into the column Default. */
function rowOf({ name, shape, isRequired }: Key, takes: string): string[] {
  const description = descriptionOf(`The key "${name}"`, shape.description);
  const [, meaning = description, told] = /^(.*) Default: (.*)\.$/.exec(description) ?? [];
  const fallback = capitalized(asMarkdown(told ?? (shape.type === 'boolean' ? '"false"' : '')));
  return [code(name), takes, isRequired ? 'Required' : fallback, asMarkdown(meaning)];
}

function tableOf({ shape, beyond = [], without = [], takes = {} }: Section, reference: Reference): Table {
  const others = beyond.map((name) => reference.sections[name]!);
  const keys = keysOf(shape, others, reference).filter(({ name }) => !without.includes(name));
  const own = keys.filter(({ home }) => !home);
  const pointers = others.flatMap((other) => {
    const names = keys.filter(({ home }) => home === other).map(({ name }) => code(name));
    return names.length > 0 ? [[names.join(', '), '', '', `See ${link(other.nouns[1], other)}.`]] : [];
  });
  return {
    head: ['Key', 'Takes', 'Default', 'Meaning'],
    rows: [...own.map((key) => rowOf(key, takes[key.name] ?? whatItTakes(key.shape, reference))), ...pointers],
  };
}

/** A table for each section. Between them they have every key that can be reached from any of them, but for those under `without`. */
export const keyTables = (reference: Reference): Record<string, Table> =>
  Object.fromEntries(Object.entries(reference.sections).map(([name, section]) => [name, tableOf(section, reference)]));
