import { Type, type Static } from 'typebox';
import { vars } from './fields.ts';
import { object, opt, point, table } from './parts.ts';

export const Tiles = object({
  type: Type.Literal('tiles'),
  rows: opt(Type.Array(Type.String(), { description: 'The map, one character a tile.' })),
  legend: opt(table(Type.String(), 'The terrain of each character.')),
  values: vars,
});
export type Tiles = Static<typeof Tiles>;

export const Territory = Type.Array(point('A tile.'), { minItems: 1, description: 'Its tiles; the first is home.' });
export type Territory = Static<typeof Territory>;
