import { toSteps } from '../../base/duration.ts';
import type { Atoms } from '../../engines/compiler/source-builder.ts';
import type { Writer } from '../../engines/compiler/writer.ts';
import type { Vec } from '../../language/model/types.ts';
import { CORNERED } from '../../runtime/state/corrections.ts';
import { Fault, finite } from '../../runtime/state/fault.ts';
import type { Simulation } from '../../runtime/state/simulation.ts';
import { needing } from '../define/library.ts';
import { word } from '../define/word.ts';
import { DX, DY, NO_TILE } from '../tiling/tile-map.ts';
import type { TileSpace } from './tile-space.ts';

/** The checker lets these words run only on tiles. */
const spaceOf = (sim: Simulation) => sim.space as TileSpace;

function vecOf(sim: Simulation, tile: number): Vec {
  const { map } = spaceOf(sim);
  return sim.vec(map.x(tile), map.y(tile));
}

const indexOf = (sim: Simulation, self: number, tile: Vec | undefined): number =>
  tile ? spaceOf(sim).map.at(tile.x, tile.y) : spaceOf(sim).tileOf(self);

/** Row by row, from the northwest. */
const POINTS = ['northwest', 'north', 'northeast', 'west', 'here', 'east', 'southwest', 'south', 'southeast'];

function compass(sim: Simulation, x: number, y: number, to: Vec): string {
  const dx = sim.index.dx(x, to.x);
  const dy = sim.index.dy(y, to.y);
  const across = 2 * Math.abs(dx) < Math.abs(dy) ? 0 : Math.sign(dx);
  const down = 2 * Math.abs(dy) < Math.abs(dx) ? 0 : Math.sign(dy);
  return POINTS[4 + across + 3 * down] ?? 'here';
}

const choices = new Int32Array(8);

/** By chance, one of the passable neighbors: of all of them, or of those farthest from a place and no nearer to it. */
function pickNeighbor(sim: Simulation, self: number, directions: number, from: Vec | undefined): number {
  const { map } = spaceOf(sim);
  const x = sim.store.x[self]! | 0;
  const y = sim.store.y[self]! | 0;
  let count = 0;
  let farthest = 0;
  for (let direction = 0; direction < directions; direction++) {
    const tile = map.beside(x, y, direction);
    if (tile === NO_TILE) continue;
    const distance = from ? sim.index.distance(from.x, from.y, map.x(tile), map.y(tile)) : 0;
    if (distance > farthest) {
      farthest = distance;
      count = 0;
    }
    if (distance === farthest) choices[count++] = tile;
  }
  if (from && count > 0 && farthest < sim.index.distance(from.x, from.y, x, y)) {
    sim.trace.corrections.add(CORNERED);
    count = 0;
  }
  return count === 0 ? y * map.width + x : choices[Math.floor(sim.random(self) * count)]!;
}

function randomNeighbor(sim: Simulation, self: number, among: number): number {
  if (among !== 4 && among !== 8) throw new Fault('bad-argument', `A tile has 4 or 8 neighbors, not ${among}.`);
  const space = spaceOf(sim);
  const { map } = space;
  const tile = space.tileOf(self);
  if (!map.isInTheOpen(tile)) return pickNeighbor(sim, self, among, undefined);
  const direction = (sim.random(self) * among) | 0;
  return tile + DY[direction]! * map.width + DX[direction]!;
}

/** The generated form of `vecOf`. */
function inlineVecOf(w: Writer, source: string): Atoms {
  const tile = w.hold(`${source} | 0`, 'tile');
  const y = w.hold(`(${tile} / ${w.sim.space.width}) | 0`, 'y');
  return [`${tile} - ${y} * ${w.sim.space.width}`, y];
}

const compassWords = [
  word({
    name: 'compass',
    work: 12,
    description: "Which way a place lies from this creature: 'north', 'northeast' and so on, or 'here'.",
    args: ['to: place'],
    returns: 'string',
    run: (sim, self, to) => compass(sim, sim.store.x[self]!, sim.store.y[self]!, to),
  }),
  word({
    name: 'compass',
    work: 12,
    description: 'Which way one place lies from another.',
    args: ['from: place', 'to: place'],
    returns: 'string',
    run: (sim, _self, from, to) => compass(sim, from.x, from.y, to),
  }),
];

const territoryWords = [
  word({
    name: 'home',
    description: "The first tile of this creature's territory, or its current tile if it has none.",
    args: [],
    returns: 'tile',
    run: (sim, self) => vecOf(sim, spaceOf(sim).territories.held.get(self)?.[0] ?? spaceOf(sim).tileOf(self)),
  }),
  word({
    name: 'inTerritory',
    description: "Whether a tile, by default the current one, is in this creature's territory.",
    args: ['tile?: tile'],
    returns: 'boolean',
    run(sim, self, tile) {
      const tiles = spaceOf(sim).territories.held.get(self);
      sim.budget.spend((tiles?.length ?? 0) >> 1);
      return tiles?.includes(indexOf(sim, self, tile)) ?? false;
    },
  }),
  word({
    name: 'nextInTerritory',
    work: 15,
    description:
      "The next tile on a round within this creature's territory. From outside, it leads back in. With nowhere to go, it is the current tile.",
    args: [],
    returns: 'tile',
    run(sim, self) {
      const space = spaceOf(sim);
      const { held, waypoint } = space.territories;
      const tiles = held.get(self);
      return vecOf(sim, tiles ? space.stepToward(self, tiles[waypoint.data[self]!]!, tiles) : space.tileOf(self));
    },
  }),
  word({
    name: 'settle',
    work: 30,
    description: "Makes this creature's tile its home, and its whole territory.",
    args: [],
    returns: 'void',
    effect: 'action',
    run(sim, self) {
      const { held, waypoint } = spaceOf(sim).territories;
      held.set(self, [spaceOf(sim).tileOf(self)]);
      waypoint.data[self] = 0;
    },
  }),
];

const travelWords = [
  word({
    name: 'stepToward',
    work: 15,
    description: 'The next tile on a shortest way to a tile. On arrival or with no way, it is the current tile.',
    args: ['to: tile'],
    returns: 'tile',
    run: (sim, self, to) => vecOf(sim, spaceOf(sim).stepToward(self, indexOf(sim, self, to))),
  }),
  word({
    name: 'stepAway',
    work: 40,
    description:
      'The passable neighbor farthest from a place, with ties broken by chance. If there is none or all are nearer, it is the current tile.',
    args: ['from: place'],
    returns: 'tile',
    effect: 'chance',
    run: (sim, self, from) => vecOf(sim, pickNeighbor(sim, self, spaceOf(sim).map.directions, from)),
  }),
  word({
    name: 'randomNeighbor',
    work: 15,
    description:
      "A random passable neighbor, or else the current tile. `among` is 4 or 8 neighbors, and defaults to the map's.",
    args: ['among?: number'],
    returns: 'tile',
    effect: 'chance',
    run: (sim, self, among = spaceOf(sim).map.directions) => vecOf(sim, randomNeighbor(sim, self, among)),
    inline: (w, among = `${spaceOf(w.sim).map.directions}`) =>
      inlineVecOf(w, w.plainCall({ randomNeighbor }, 'sim', 'self', among)),
  }),
  word({
    name: 'travel',
    work: 25,
    description:
      'Starts a move of one tile toward a goal, in place of any move under way. After `time`, but at least one step, the creature is on that tile and hears `arrived`. With nowhere to go, it stops.',
    args: ['to: tile', 'time: number'],
    returns: 'void',
    effect: 'action',
    run: (sim, self, to, time) =>
      spaceOf(sim).travel(self, indexOf(sim, self, to), toSteps(finite(time), sim.archetypeOf(self).step)),
  }),
  word({
    name: 'traveling',
    description: 'Whether a move that `travel` started is under way.',
    args: [],
    returns: 'boolean',
    run: (sim, self) => sim.queues.arrival.data[self]! > 0,
    inline: (w) => [`${w.extra('arrival')} > 0`],
  }),
];

export const tileWords = needing('tiles', [...compassWords, ...territoryWords, ...travelWords]);
