import { Type, type Static } from 'typebox';
import { MOST_TERRITORY_TILES } from '../../base/limits.ts';
import { vars } from './fields.ts';
import { description, flag, object, oneOrMany, opt, table, text } from './parts.ts';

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
  terrains: opt(table(Terrain, 'Kinds of ground. A generated map lays them from low to high in this order.')),
  size: opt(pair(1, 'Width and height of a generated map.')),
  patchSize: opt(Type.Number({ minimum: 1, description: 'Tiles from one hill or hollow to the next. Default 6.' })),
  rows: opt(Type.Array(Type.String(), { description: 'A map by hand, one character a tile. It wins over "size".' })),
  legend: opt(table(Type.String(), 'The terrain of each character.')),
  wrap: opt(flag('Opposite edges meet.')),
  values: vars,
});
export type Tiles = Static<typeof Tiles>;

export const Territory = Type.Array(Type.Array(Type.Integer(), { minItems: 2, maxItems: 2, description: 'A tile.' }), {
  minItems: 1,
  description: 'Its tiles; the first is home.',
});
export type Territory = Static<typeof Territory>;

export const TerritoryRules = object(
  {
    size: Type.Array(Type.Union([Type.Integer({ minimum: 1, maximum: MOST_TERRITORY_TILES }), Type.String()]), {
      minItems: 2,
      maxItems: 2,
      description: 'Fewest and most tiles, each a number or the name of a parameter.',
    }),
    prefers: opt(oneOrMany(Type.String(), 'Terrain to take where there is a choice.')),
    overlaps: opt(text('A behavior, species or trait with whose territory it shares a tile, where the map allows.')),
  },
  'On tiles, the territory that each creature claims unless it is given one.',
);
export type TerritoryRules = Static<typeof TerritoryRules>;
