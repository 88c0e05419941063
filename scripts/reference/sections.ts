import { nameIn, type Shape } from '../../packages/core/src/packs/schema/shape.ts';

/** An object of the format that has a table of its own. */
export interface Section {
  readonly shape: Shape;
  /** The heading that it stands under. */
  readonly anchor: string;
  /** What one is called, and what many are. */
  readonly nouns: readonly [one: string, many: string];
  /** A text can stand in place of one, as a bare target does for a transition. The column Takes leaves that form out. */
  readonly hasTextForm?: boolean;
  /** What a list of them is called, if it has a name of its own. */
  readonly asList?: string;
  /** Keys that the schema allows, but that the checker refuses here or that do nothing here. */
  readonly without?: readonly string[];
  /** The cell of the column Takes, for keys of which the checker accepts less than the schema. */
  readonly takes?: Readonly<Record<string, string>>;
  /** The sections that already explain some of its keys. */
  readonly beyond?: readonly string[];
  /** Objects elsewhere that have some of its keys and no others. */
  readonly also?: readonly Shape[];
}

export interface Reference {
  readonly sections: Readonly<Record<string, Section>>;
  /** The shape that a `$ref` names. */
  readonly resolve: (name: string) => Shape;
}

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
export const link = (text: string, { anchor }: Section): string => `[${text}](#${anchor})`;

/** The objects with fixed keys that a value may be or hold, each with the path from the value to its keys. */
export function objectsIn(shape: Shape, resolve: Reference['resolve'], path = ''): { shape: Shape; path: string }[] {
  const { $ref, anyOf, items, properties, additionalProperties: values } = shape;
  if ($ref) return objectsIn(resolve(nameIn($ref)), resolve, path);
  if (anyOf) return anyOf.flatMap((part) => objectsIn(part, resolve, path));
  if (items) return objectsIn(items, resolve, `${path}[]`);
  if (typeof values === 'object') return objectsIn(values, resolve, `${path}.NAME`);
  return properties ? [{ shape, path }] : [];
}

/** The section whose table explains an object, if there is one. */
export function sectionOf({ properties = {} }: Shape, { sections }: Reference): Section | undefined {
  const isIt = (shape: Shape) => isSame(shape.properties, properties);
  const hasAll = (shape: Shape) => Object.keys(properties).every((key) => key in shape.properties!);
  return Object.values(sections).find(({ shape, also }) => isIt(shape) || (also?.some(isIt) && hasAll(shape)));
}
