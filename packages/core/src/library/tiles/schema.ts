import { Type, type Static } from 'typebox';
import { vars } from '../../packs/schema/fields.ts';
import { description, flag, object, opt, orderedTable, table, text } from '../../packs/schema/parts.ts';

const pair = (minimum: number, about: string) =>
  Type.Array(Type.Integer({ minimum }), { minItems: 2, maxItems: 2, description: about });

const Terrain = object({
  passable: opt(flag('Creatures can stand on it. Default true.')),
  color: opt(text('A CSS color.')),
  share: opt(Type.Number({ minimum: 0, description: 'Its part of a generated map, against the others. Default 1.' })),
  description,
});

export const Tiles = object({
  type: Type.Literal('tiles'),
  terrains: opt(orderedTable(Terrain, 'Kinds of ground. A generated map lays them from low to high in this order.')),
  size: opt(pair(1, 'Width and height of a generated map.')),
  patchSize: opt(Type.Number({ minimum: 1, description: 'Tiles from one hill or hollow to the next. Default 6.' })),
  rows: opt(Type.Array(Type.String(), { description: 'A map by hand, one character a tile. It wins over "size".' })),
  legend: opt(table(Type.String(), 'The terrain of each character.')),
  wrap: opt(flag('Opposite edges meet.')),
  values: vars,
});
export type Tiles = Static<typeof Tiles>;
