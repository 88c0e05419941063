import { Type, type TProperties, type TSchema } from 'typebox';

export const opt = Type.Optional;
export const text = (description: string) => Type.String({ description });
export const number = (description: string) => Type.Number({ description });
export const flag = (description: string) => Type.Boolean({ description });
export const expression = (description: string) => Type.String({ description, minLength: 1 });

export const object = <P extends TProperties>(properties: P, description?: string) =>
  Type.Object(properties, { additionalProperties: false, ...(description && { description }) });

export const table = <T extends TSchema>(value: T, description: string) =>
  Type.Record(Type.String(), value, { description });

/** A table whose order of keys affects a run. */
export const orderedTable = <T extends TSchema>(value: T, description: string) =>
  Type.Record(Type.String(), value, { description, ordered: true });

/** An object that may be written as the bare value of its key `shorthand`. */
export const declaration = <P extends TProperties>(shorthand: keyof P & string, properties: P) =>
  Type.Object(properties, { additionalProperties: false, shorthand });

export const oneOrMany = <T extends TSchema>(item: T, description: string) =>
  Type.Union([item, Type.Array(item)], { description });

export const point = (description: string) => Type.Array(Type.Number(), { minItems: 2, maxItems: 2, description });

/** A number, or an expression behind `=`. */
export const computed = (description: string) =>
  Type.Union([Type.Number(), Type.String({ pattern: '^=' })], { description });

export const description = opt(text('What this is for, in your own words. The editor shows it.'));
export const todo = opt(flag('Marks a placeholder, which lint then lists.'));
export const timeUnit = opt(
  Type.Enum(['ms', 's', 'min', 'h', 'd'], {
    description:
      'The unit of "dt", "time" and "stateTime", of timers, and of fields that are used as delays. Default: "s".',
  }),
);

export const $schema = opt(text('The JSON Schema for a text editor. Ethogram ignores it.'));

/** Keys that every file but pack.json has. */
export const header = {
  $schema,
  id: text('Its name among those of its kind in this pack, without ":" or "/".'),
  extends: opt(text('A definition of the same kind to start from.')),
  description,
};
