import { Type, type Static } from 'typebox';
import { MOST_TERRITORY_TILES } from '../../base/limits.ts';
import { object, oneOrMany, opt, text } from './parts.ts';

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
