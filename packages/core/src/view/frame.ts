import type { Point, World } from '../api/types.ts';
import { simulationOf } from '../api/world.ts';
import type { Data } from '../model/types.ts';
import type { Breed } from '../runtime/breed.ts';
import type { FaultReport } from '../runtime/events.ts';
import { WORLD, type Simulation } from '../runtime/simulation.ts';
import { decode } from '../runtime/values.ts';
import { PlaneSpace } from '../space/plane/plane.ts';
import { TileSpace } from '../space/tiles/tile-space.ts';
import { fieldReader, shareOf, type FieldReader } from './field-reader.ts';
import { figureOf, lookOf, type Figure } from './figure.ts';

/** Past this many creatures with bars, badges or members, the writing would hide the world. */
const MOST_NOTES = 600;
const MOST_FAULTS = 100;

interface Badge {
  name: string;
  value: Data;
}

/** What is written beside one creature, or in its row of a list. */
export interface Notes {
  /** Its place in the frame's arrays. */
  index: number;
  bars: { name: string; color: string; share: number }[];
  badges: Badge[];
  members?: number;
  territory?: Point[];
  /** The heading of its list. */
  list?: string;
}

/** One moment of a world, for drawing. The arrays run in step, by ascending id, and can be transferred. */
export interface Frame {
  tick: number;
  ids: Float64Array;
  /** On tiles, one that travels is part of the way to the next. */
  x: Float32Array;
  y: Float32Array;
  size: Float32Array;
  /** In radians; NaN where neither the look nor the space says which way it faces. */
  angle: Float32Array;
  /** Index into `figures`. */
  figure: Uint32Array;
  figures: Figure[];
  notes: Notes[];
  /** For each tinted tile value, its strength from 0 to 255, row by row. */
  tints: { color: string; strength: Uint8Array }[];
  darkness: number;
  badges: Badge[];
  /** The first of those that stand frozen. The world's own has id 0. */
  faults: (FaultReport & { creature: number; species: string })[];
  faultCount: number;
}

function badgesAt(readers: (FieldReader | undefined)[], slot: number): Badge[] {
  return readers.flatMap((reader) => {
    const value = reader?.read(slot);
    return reader && value ? [{ name: reader.name, value }] : [];
  });
}

function painterFor(sim: Simulation, breed: Breed) {
  const look = lookOf(breed.profile);
  const reader = (name: string | undefined) => fieldReader(sim, breed, name);
  const { type, width, height } = sim.space;
  const bars = Object.entries(look.bars ?? {}).flatMap(([name, color]) => {
    const field = reader(name);
    return field ? [{ field, color }] : [];
  });
  const badges = (look.badges ?? []).map(reader);
  const usual = type === 'plane' ? Math.min(width, height) / 50 : 0.7;
  return {
    size: typeof look.size === 'number' ? look.size : usual,
    sizeField: typeof look.size === 'string' ? reader(look.size) : undefined,
    scale: reader(look.scale),
    facing: reader(look.facing),
    /** By configuration. */
    figures: new Map<number, number>(),
    noted: bars.length + badges.length > 0 || look.list !== undefined || breed.profile.member !== undefined,
    notes: (slot: number, index: number): Notes => ({
      index,
      bars: bars.map(({ field, color }) => ({ name: field.name, color, share: field.share(slot) })),
      badges: badgesAt(badges, slot),
      members: breed.profile.member && sim.population.membersOf(slot).length,
      territory: sim.space.territory?.(slot),
      list: look.list,
    }),
  };
}

function tintsOf(sim: Simulation): Frame['tints'] {
  return Object.entries(sim.plan.definition.doc.value.look?.tint ?? {}).flatMap(([name, color]) => {
    const variable = sim.plan.space.values?.get(name);
    const stored = variable && sim.space.tileValues?.(name);
    if (!stored) return [];
    const strength = new Uint8Array(stored.length);
    for (let i = 0; i < stored.length; i++)
      strength[i] = 255 * shareOf(decode(sim, WORLD, variable, stored[i]!), variable);
    return [{ color, strength }];
  });
}

function writePose({ space, store, tick }: Simulation, slot: number, { x, y, angle }: Frame, i: number): void {
  x[i] = store.x[slot]!;
  y[i] = store.y[slot]!;
  if (space instanceof PlaneSpace) angle[i] = Math.atan2(space.headingY.data[slot]!, space.headingX.data[slot]!);
  const journey = space instanceof TileSpace && space.journey(slot);
  if (!journey) return;
  const share = (tick - journey.start) / (journey.end - journey.start);
  // A neighbor that seems far off lies across the edge of a wrapped map.
  const toward = (gap: number) => share * (Math.abs(gap) > 1 ? -Math.sign(gap) : gap);
  x[i] += toward(journey.x - store.x[slot]!);
  y[i] += toward(journey.y - store.y[slot]!);
}

/** Reading changes nothing. `selected` gets its notes even in a crowd. */
export function readFrame(world: World, selected?: number): Frame {
  const sim = simulationOf(world);
  const { store } = sim;
  const slots = sim.population.all();
  const { look = {} } = sim.plan.definition.doc.value;
  const own = (name: string | undefined) => fieldReader(sim, sim.breedOf(WORLD), name);
  const frame: Frame = {
    tick: sim.tick,
    ids: new Float64Array(slots.length),
    x: new Float32Array(slots.length),
    y: new Float32Array(slots.length),
    size: new Float32Array(slots.length),
    angle: new Float32Array(slots.length).fill(NaN),
    figure: new Uint32Array(slots.length),
    figures: [],
    notes: [],
    tints: tintsOf(sim),
    darkness: own(look.darkness)?.share(WORLD) ?? 0,
    badges: badgesAt((look.badges ?? []).map(own), WORLD),
    faults: [],
    faultCount: sim.faults.size,
  };
  const painters: ReturnType<typeof painterFor>[] = [];
  const noted: number[] = [];
  slots.forEach((slot, i) => {
    const breed = sim.breedOf(slot);
    const painter = (painters[breed.index] ??= painterFor(sim, breed));
    let figure = painter.figures.get(store.configuration[slot]!);
    if (figure === undefined) {
      figure = frame.figures.push(figureOf(breed.profile, sim.configurationOf(slot))) - 1;
      painter.figures.set(store.configuration[slot]!, figure);
    }
    frame.figures[figure]!.count++;
    frame.figure[i] = figure;
    frame.ids[i] = store.id[slot]!;
    writePose(sim, slot, frame, i);
    const size = Number(painter.sizeField?.read(slot) ?? painter.size) * Number(painter.scale?.read(slot) ?? 1);
    frame.size[i] = size > 0 ? size : 0;
    const facing = painter.facing?.read(slot);
    if (Array.isArray(facing) && (facing[0] || facing[1]))
      frame.angle[i] = Math.atan2(Number(facing[1]), Number(facing[0]));
    if (painter.noted) noted.push(i);
  });
  frame.notes = noted
    .filter((i) => noted.length <= MOST_NOTES || frame.ids[i] === selected)
    .map((i) => painters[store.breed[slots[i]!]!]!.notes(slots[i]!, i));
  for (const [slot, fault] of sim.faults) {
    if (frame.faults.length === MOST_FAULTS) break;
    const species = sim.breedOf(slot).profile.species?.id ?? sim.plan.id;
    frame.faults.push({ ...fault, creature: store.id[slot]!, species });
  }
  return frame;
}
