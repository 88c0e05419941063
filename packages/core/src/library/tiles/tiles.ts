import { WORLD } from '../../runtime/state/world-state.ts';
import type { SpaceType } from '../define/library.ts';
import { checkTilePlacement, checkTiles, type TilesPlan } from './check-tiles.ts';
import { generateCells } from './generate.ts';
import { schema, validate } from './generated/schema.ts';
import type { Tiles } from './schema.ts';
import { TileMap } from './tile-map.ts';
import { TileSpace } from './tile-space.ts';
import { tileWords } from './words.ts';

/** A grid of terrain, with values on its tiles and territories. */
export const tiles: SpaceType<TilesPlan> = {
  name: 'tiles',
  schema,
  validate,
  check: (doc, checker) => checkTiles(doc.as<Tiles>(), checker),
  checkPlacement: checkTilePlacement,
  create(sim, { width, height, wrap, patchSize, terrains, drawn, starts }) {
    // Before any of it is made. A tile has its terrain and what searches note of it, and then its values.
    sim.memory.hold(sim.archetypeOf(WORLD), width * height * (11 + 8 * starts.length));
    const map =
      drawn ??
      new TileMap(width, wrap, terrains, generateCells(width, height, patchSize, terrains, sim.streamFor('map')));
    return new TileSpace(sim, map, starts);
  },
  words: { title: 'Tiles', words: tileWords },
  standIn: (values) => ({ type: 'tiles', size: [32, 32], terrains: { land: {} }, values }),
};
