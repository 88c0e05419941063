import { placeOf, tileOf as inlineTileOf } from '../../engines/compiler/operations.ts';
import type { Vec } from '../../language/model/types.ts';
import { TILING } from '../../language/model/vocabulary.ts';
import { positionOf } from '../../runtime/operations/operations.ts';
import { tileOf } from '../../runtime/operations/tiles.ts';
import type { Simulation } from '../../runtime/state/simulation.ts';
import { needing } from '../define/library.ts';
import { word } from '../define/word.ts';
import { occupants, uphill } from './surroundings.ts';
import { layerOf } from './tile-layer.ts';

const ownTile = (sim: Simulation, self: number): Vec => tileOf(sim, positionOf(sim, self));

/** Those that work on a map of tiles and on a plane's grid. */
export const tilingWords = needing(TILING, [
  word({
    name: 'tile',
    description: 'The tile under a place, by default this creature. Its values are fields, as in `tile().grass`.',
    args: ['of?: place'],
    returns: 'tile',
    run(sim, self, of) {
      const { x, y } = of ? tileOf(sim, of) : ownTile(sim, self);
      return sim.vec(Math.floor(x), Math.floor(y));
    },
    inline: (w, ...of) =>
      of.length > 0 ? inlineTileOf(w, of).map((axis) => `Math.floor(${axis})`) : inlineTileOf(w, placeOf(w, 'self')),
  }),
  word({
    name: 'tile',
    description: 'The tile in column x, counted east, and row y, counted south.',
    args: ['x: number', 'y: number'],
    returns: 'tile',
    run: (sim, _self, x, y) => sim.vec(Math.floor(x), Math.floor(y)),
    inline: (_w, x, y) => [`Math.floor(${x})`, `Math.floor(${y})`],
  }),
  word({
    name: 'terrain',
    description: "The name of a tile's terrain. The default is this creature's tile.",
    args: ['of?: tile'],
    returns: 'string',
    givesTerrain: true,
    run: (sim, self, of) => layerOf(sim).map.terrain(layerOf(sim).indexOf(of ?? ownTile(sim, self))).name,
  }),
  word({
    name: 'passable',
    description: 'Whether a tile is on the map and its terrain can be stood on.',
    args: ['tile: tile'],
    returns: 'boolean',
    run: (sim, _self, { x, y }) => layerOf(sim).map.passable(layerOf(sim).at(x, y)),
  }),
  word({
    name: 'occupants',
    description:
      "Everyone on a tile in order of id, including this creature. The default is this creature's tile. Off the map there is nobody.",
    args: ['tile?: tile'],
    returns: 'set',
    work: 60,
    run: (sim, self, tile) => occupants(sim, tile ?? ownTile(sim, self)),
  }),
  word({
    name: 'uphill',
    description:
      "The direction in which a tile value rises from a tile, by default this creature's. Its length is 1, or zero if no neighbor is higher.",
    args: ['value: string', 'from?: tile'],
    returns: 'vector',
    work: 40,
    namesTileValue: true,
    run: (sim, self, name, from) => uphill(sim, self, name, from ?? ownTile(sim, self)),
  }),
  word({
    name: 'setTerrain',
    description:
      "Changes a tile's terrain, and with it ways and sight, at once. A creature that cannot stay there is moved aside.",
    args: ['tile: tile', 'terrain: string'],
    returns: 'void',
    effect: 'action',
    work: 100,
    terrainArgument: 'terrain',
    run: (sim, _self, tile, terrain) => layerOf(sim).setTerrain(tile, terrain),
  }),
]);
