import { Type, type Static } from 'typebox';
import { description, flag, object, opt, point, text } from '../../packs/schema/parts.ts';
import { tilingKeys } from '../tiling/keys.ts';

const positive = Type.Number({ exclusiveMinimum: 0, maximum: 1e9 });
const pair = Type.Array(positive, { minItems: 2, maxItems: 2 });

const Obstacle = object({
  id: opt(text('A name by which a child or a patch can change this item.')),
  description,
  at: opt(point("A circle's center. Default: a random place.")),
  radius: opt(Type.Union([positive, pair], { description: "A circle's radius, or [least, most] for a random one." })),
  count: opt(Type.Integer({ minimum: 0, description: 'How many circles to place at random. Default: 1.' })),
  points: opt(Type.Array(point('A corner.'), { minItems: 3, description: "A polygon's corners, in order." })),
  opaque: opt(flag('Blocks sight.')),
});
export type Obstacle = Static<typeof Obstacle>;

const Grid = object(
  {
    cell: Type.Number({
      exclusiveMinimum: 0,
      maximum: 1e9,
      description: "A tile's side, in the plane's units.",
    }),
    ...tilingKeys,
  },
  'Tiles over the plane. The impassable ones are walls.',
);
export type Grid = Static<typeof Grid>;

export const Plane = object({
  type: Type.Literal('plane', { description: 'Creatures move freely on flat ground.' }),
  size: Type.Array(positive, { minItems: 2, maxItems: 2, description: 'The width and the height.' }),
  wrap: opt(flag('Joins opposite edges, so that creatures can cross them.')),
  clearance: opt(
    Type.Number({
      minimum: 0,
      description:
        'How far moving creatures stay from walls. Setting it, even to 0, gives the plane the full rules of a level. Default: 0.',
    }),
  ),
  obstacles: opt(
    Type.Array(Obstacle, { description: 'Circles and polygons that no creature enters. They may overlap.' }),
  ),
  grid: opt(Grid),
});
export type Plane = Static<typeof Plane>;
