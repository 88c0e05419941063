/** The part of JSON Schema that the format uses, and the loader's own keywords. `{}` allows anything. */
export interface Shape {
  description?: string;
  $ref?: string;
  /** Alternatives differ in their JSON type or, among objects, in the constant under their key `type`. */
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
  /** Values for declarations of this shape, made elsewhere. They stay as written until they are blended. */
  settings?: Shape;
  /** The order of its keys affects a run. */
  ordered?: boolean;
  /** It stands for one of the library's spaces, or for the name of one of its types. */
  supplied?: 'spaces' | 'types';
}

export const ref = (name: string): { $ref: string } => ({ $ref: `#/definitions/${name}` });

export const nameIn = (reference: string): string => reference.split('/').at(-1)!;

/** Rebuilds a shape with `change` applied to each of its direct parts. */
export function mapParts(shape: Shape, change: (part: Shape) => Shape): Shape {
  const { properties, additionalProperties, items, anyOf } = shape;
  return {
    ...shape,
    ...(properties && {
      properties: Object.fromEntries(Object.entries(properties).map(([key, part]) => [key, change(part)])),
    }),
    ...(typeof additionalProperties === 'object' && { additionalProperties: change(additionalProperties) }),
    ...(items && { items: change(items) }),
    ...(anyOf && { anyOf: anyOf.map(change) }),
  };
}
