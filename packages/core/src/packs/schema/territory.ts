import { Type, type Static } from 'typebox';
import { MOST_TERRITORY_TILES } from '../../base/limits.ts';
import { object, oneOrMany, opt, text } from './parts.ts';

export const Territory = Type.Array(Type.Array(Type.Integer(), { minItems: 2, maxItems: 2, description: 'A tile.' }), {
  minItems: 1,
  description: 'The tiles of its territory, with its home first.',
});
export type Territory = Static<typeof Territory>;

export const TerritoryRules = object(
  {
    size: Type.Array(Type.Union([Type.Integer({ minimum: 1, maximum: MOST_TERRITORY_TILES }), Type.String()]), {
      minItems: 2,
      maxItems: 2,
      description: 'The fewest and the most tiles, as numbers or parameters.',
    }),
    prefers: opt(oneOrMany(Type.String(), 'The terrains to prefer.')),
    overlaps: opt(
      text('A behavior, species or trait. The territory shares a tile with one of theirs, if the map allows.'),
    ),
  },
  'The territory that a creature takes on a map, unless it is given one.',
);
export type TerritoryRules = Static<typeof TerritoryRules>;
