import { Type, type Static } from 'typebox';
import { Var } from '../../packs/schema/fields.ts';
import { declaration, description, flag, object, opt, orderedTable, table, text } from '../../packs/schema/parts.ts';

const Terrain = object({
  passable: opt(flag('Lets creatures stand on it. Default: "true".')),
  opaque: opt(flag('Blocks sight.')),
  cost: opt(
    Type.Number({
      minimum: 0.001,
      maximum: 1e6,
      description: 'The cost of crossing it. Paths prefer cheap tiles. Default: 1.',
    }),
  ),
  color: opt(text('Its CSS color in the editor. Default: automatic.')),
  share: opt(
    Type.Number({
      minimum: 0,
      description: 'How much of a generated map it covers, relative to other terrains. Default: 1.',
    }),
  ),
  description,
});

const share = (about: string) =>
  opt(
    Type.Union([Type.Number({ minimum: 0, maximum: 1 }), Type.String({ minLength: 1 })], {
      description: `The share that ${about} per unit of time. It may name a parameter of the world. Default: 0.`,
    }),
  );

const TileVar = declaration('initial', {
  ...Var.properties,
  diffuse: share('spreads to the four neighbors'),
  decay: share('vanishes'),
});
export type TileVar = Static<typeof TileVar>;

/** What a map of tiles and a plane's grid both have. */
export const tilingKeys = {
  terrains: opt(
    orderedTable(
      Terrain,
      'The kinds of ground. A generated map lays them out in this order, from low ground to high. Default: those in the "legend", or else plain ground.',
    ),
  ),
  rows: opt(
    Type.Array(Type.String(), {
      description: 'A drawn map, with one character for each tile.',
    }),
  ),
  legend: opt(table(Type.String(), 'The terrain for each character in "rows".')),
  values: opt(table(TileVar, 'Variables that every tile has. A bare value is short for { "initial": value }.')),
};

const TilingKeys = object(tilingKeys);
export type TilingKeys = Static<typeof TilingKeys>;
