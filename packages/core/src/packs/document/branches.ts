import type { Shape } from '../schema/shape.ts';

export const ANYTHING: Shape = {};

export const typeOf = (value: unknown): string =>
  value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;

const flattened = new WeakMap<Shape, Shape[]>();

/** The alternatives of a shape that `Schemas` has linked. */
export function branchesOf(shape: Shape): Shape[] {
  let branches = flattened.get(shape);
  if (!branches) flattened.set(shape, (branches = shape.anyOf?.flatMap(branchesOf) ?? [shape]));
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
