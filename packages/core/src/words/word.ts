import type { Simulation } from '../runtime/simulation.ts';
import type { SlotList, Table, Value, Vec } from '../model/types.ts';

interface ValueOf {
  number: number;
  boolean: boolean;
  string: string;
  vector: Vec;
  /** As an argument, it also takes a creature, for the tile it stands on. */
  tile: Vec;
  /** A creature, vector or tile, passed as its position. */
  place: Vec;
  /** A slot. It may be `NOBODY` or gone: `sim.present(slot)` faults on both. */
  creature: number;
  species: string;
  set: SlotList;
  table: Table;
  void: void;
}
export type WordType = keyof ValueOf;

/** `name: type`, or `name?: type` if it may be left out. */
export type WordArgument = `${string}: ${WordType}`;

type ArgumentValue<A> = A extends `${infer Name}: ${infer T extends WordType}`
  ? ValueOf[T] | (Name extends `${string}?` ? undefined : never)
  : never;

/** One entry of the vocabulary. Words may share a name if their arguments differ. */
export interface Word {
  readonly name: string;
  readonly description: string;
  readonly args: readonly WordArgument[];
  readonly returns: WordType;
  /** `chance` keeps it out of formulas, senses and `always` guards; `action` out of all guards too. Default: pure. */
  readonly effect?: 'chance' | 'action';
  readonly space?: 'plane' | 'tiles';
  /** It carries the creature one step's worth at its argument `speed`, so two calls in a step add up. */
  readonly moves?: boolean;
  /** It takes two arguments or more, and is applied pair by pair. */
  readonly folds?: boolean;
  /** It wants sets in their sense's order. Otherwise they come in any order that repeats, which saves sorting. */
  readonly ranks?: boolean;
  /** `self` is the slot of the creature whose expression this is. Results come from `sim.vec` and `sim.list`. */
  readonly run: (sim: Simulation, self: number, ...args: never[]) => Value | void;
}

export function word<const A extends readonly WordArgument[], R extends WordType>(
  declaration: Omit<Word, 'args' | 'returns' | 'run'> & {
    args: A;
    returns: R;
    run: (sim: Simulation, self: number, ...args: { -readonly [I in keyof A]: ArgumentValue<A[I]> }) => ValueOf[R];
  },
): Word {
  return declaration as unknown as Word;
}

export function parseArgument(argument: WordArgument): { name: string; type: WordType; optional: boolean } {
  const [name, type] = argument.split(': ') as [string, WordType];
  return { name: name.replace('?', ''), type, optional: name.endsWith('?') };
}
