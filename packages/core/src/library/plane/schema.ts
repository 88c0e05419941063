import { Type, type Static } from 'typebox';
import { description, flag, object, opt, point, text } from '../../packs/schema/parts.ts';

const positive = Type.Number({ exclusiveMinimum: 0, maximum: 1e9 });
const pair = Type.Array(positive, { minItems: 2, maxItems: 2 });

const Obstacle = object({
  id: opt(text('A name by which a child or a patch can change this entry.')),
  description,
  at: opt(point('Its center. Default: a random place, by seed.')),
  radius: Type.Union([positive, pair], { description: 'A length, or the [least, most] of a random one.' }),
  count: opt(Type.Integer({ minimum: 0, description: 'How many to place at random. Default 1.' })),
});
export type Obstacle = Static<typeof Obstacle>;

export const Plane = object({
  type: Type.Literal('plane'),
  size: Type.Array(positive, { minItems: 2, maxItems: 2, description: 'Width and height.' }),
  wrap: opt(flag('Opposite edges meet.')),
  obstacles: opt(Type.Array(Obstacle, { description: 'Circles that no creature enters. They may overlap.' })),
});
export type Plane = Static<typeof Plane>;
