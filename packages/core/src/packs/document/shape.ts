import { definitions } from '../schema/generated/validators.ts';

export type ShapeName = 'pack' | 'behavior' | 'species' | 'trait' | 'world' | 'scenario' | 'param' | 'var';

/** The part of JSON Schema that the format uses. `{}` allows anything. */
export interface Shape {
  $ref?: string;
  anyOf?: Shape[];
  type?: string;
  const?: unknown;
  enum?: unknown[];
  properties?: Record<string, Shape>;
  additionalProperties?: Shape | boolean;
  required?: string[];
  items?: Shape;
  minItems?: number;
  maxItems?: number;
  minLength?: number;
  pattern?: string;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  /** The key that a bare value is short for. */
  shorthand?: string;
  /** Values for fields declared elsewhere: they stay as written until they are blended. */
  settings?: boolean;
}

export const ANYTHING: Shape = {};

export const shapeNamed = (name: string): Shape => definitions[name]!;

export const typeOf = (value: unknown): string =>
  value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;

export const choicesOf = (shape: Shape): unknown[] | undefined => ('const' in shape ? [shape.const] : shape.enum);

const flattened = new WeakMap<Shape, Shape[]>();

/** The alternatives of a shape, with references followed. */
export function branchesOf(shape: Shape): Shape[] {
  let branches = flattened.get(shape);
  if (!branches) {
    branches = shape.$ref ? branchesOf(shapeNamed(shape.$ref.split('/')[2]!)) : shape.anyOf?.flatMap(branchesOf);
    flattened.set(shape, (branches ??= [shape]));
  }
  return branches;
}

/** The alternatives that take a value of a JSON type. */
export const branchesFor = (shape: Shape, type: string): Shape[] =>
  branchesOf(shape).filter((branch) => (branch.type ?? type).replace('integer', 'number') === type);

/** Of several kinds of object: the one that `type` names, or else the one that knows the most of its keys. */
export function objectBranch(shape: Shape, value: object, inheritedType?: unknown): Shape | undefined {
  const branches = branchesFor(shape, 'object');
  if (branches.length < 2) return branches[0];
  const type = (value as { type?: unknown }).type ?? inheritedType;
  const known = (branch: Shape): number => Object.keys(value).filter((key) => shapeOfKey(branch, key)).length;
  return (
    branches.find((branch) => type !== undefined && branch.properties?.type?.const === type) ??
    branches.reduce((best, branch) => (known(branch) > known(best) ? branch : best))
  );
}

/** Missing if an object of this shape may not have the key. */
export function shapeOfKey({ properties, additionalProperties = true }: Shape, key: string): Shape | undefined {
  if (properties && Object.hasOwn(properties, key)) return properties[key];
  return additionalProperties === true ? ANYTHING : additionalProperties || undefined;
}
