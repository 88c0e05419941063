import { Type, type Static } from 'typebox';
import { flag, object, opt } from '../../packs/schema/parts.ts';
import { tilingKeys } from '../tiling/keys.ts';

const { terrains, rows, legend, values } = tilingKeys;

export const Tiles = object({
  type: Type.Literal('tiles', { description: 'Creatures move from tile to tile on a map.' }),
  terrains,
  size: opt(
    Type.Array(Type.Integer({ minimum: 1 }), {
      minItems: 2,
      maxItems: 2,
      description: 'The width and height of a generated map. It is ignored beside "rows".',
    }),
  ),
  patchSize: opt(
    Type.Number({
      minimum: 1,
      description: 'How many tiles lie from one hill or hollow to the next on a generated map. Default: 6.',
    }),
  ),
  rows,
  legend,
  wrap: opt(flag('Joins opposite edges, so that creatures can cross them.')),
  diagonal: opt(flag('Gives each tile eight neighbors in place of four, for moves and distances.')),
  values,
});
export type Tiles = Static<typeof Tiles>;
