import type { Reporter } from '../diagnostics/reporter.ts';
import type { Doc } from '../document/doc.ts';
import type { Limits } from '../limits.ts';
import type { Initial, Variable } from '../model/field.ts';
import type { Data, Vec } from '../model/types.ts';
import type { Simulation } from '../runtime/simulation.ts';
import type { Var } from '../schema/fields.ts';
import type { SpawnEntry } from '../schema/world.ts';

/** What checking a world's `space` may use. */
export interface SpaceChecker {
  readonly reporter: Reporter;
  readonly limits: Limits;
  /** Declares a value that each tile has, which the world's own expressions can then read and write. */
  tileValue(name: string, doc: Doc<Var>): Variable;
  /** Checks its starting value, whose expression runs as the world. Declare all tile values first. */
  initial(variable: Variable): Initial;
}

/** A checked `space`. */
export interface SpacePlan {
  readonly type: 'none' | 'plane' | 'tiles';
  /** Values kept per tile. */
  readonly values?: ReadonlyMap<string, Variable>;
  /** Reports an `at` or `territory` that can be seen to be wrong without a seed. */
  checkPlacement(entry: Doc<Pick<SpawnEntry, 'at' | 'territory'>>, reporter: Reporter): void;
  /** Builds what follows from the plan and the seed alone, drawing on `sim.streamFor(name)`. It runs again on loading a save. */
  create(sim: Simulation): Space;
}

/** Turns a step of a saved world into the step that is as far from now in time, as steps may have another length. */
export type Retime = (step: number) => number;

/** Where a new creature is asked to go. */
export interface Placement {
  at?: Vec;
  /** As in a spawn entry, or the slot of a creature whose territory it takes. */
  territory?: SpawnEntry['territory'] | number;
}

/**
 * The ground of a running world. Positions are `store.x` and `store.y`, changed only through `sim.index.move`. What else
 * a space keeps per creature belongs in `store.extra` and `store.extraList`, which are saved, hashed and cleared for it.
 */
export interface Space {
  readonly type: SpacePlan['type'];
  /** Infinite in `none`. */
  readonly width: number;
  readonly height: number;
  readonly wrap: boolean;
  /** Manhattan distance if true, else Euclidean. */
  readonly manhattan: boolean;
  /** Sets what a new world starts with, once its own variables exist. Not called on loading a save. */
  begin?(): void;
  /**
   * Gives a new creature its position (written straight to the store: it is not indexed yet) and the like. Its parameters
   * can be read and its stream drawn on. Returns the reason if there is no room.
   */
  admit(slot: number, placement: Placement): string | undefined;
  /** Puts a creature somewhere at once, ending any move. Throws a `Fault` if it cannot stand there. */
  place(slot: number, at: Vec): void;
  stop(slot: number): void;
  /** Called on the step set by `sim.scheduleArrival`, before the creature hears `arrived`. */
  arrive?(slot: number): void;
  /** Stored numbers of a tile value, by `tileIndex`; booleans are 0 or 1, and timers the step they end on. */
  tileValues?(name: string): Float64Array | undefined;
  /** Gives a tile value its starting numbers. */
  fill?(name: string): void;
  /** Faults off the map. */
  tileIndex?(tile: Vec): number;
  /** Nothing off the map. */
  terrainAt?(tile: Vec): { name: string; passable: boolean } | undefined;
  territory?(slot: number): [number, number][] | undefined;
  /** State of the ground itself, for saves and the hash. */
  save?(): Data;
  /** Takes `save()` of a world whose content may have differed, once its creatures are back; makes those that no longer fit do so, and says what it changed. */
  load?(saved: Data, report: (message: string, slot: number) => void, retime: Retime): void;
}
