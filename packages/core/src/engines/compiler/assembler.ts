import { digest } from '../../base/digest.ts';

export type Generated = (...args: unknown[]) => unknown;

/** A function's source, as code. It is handed all that it refers to, so the source holds nothing of a pack's but numbers. */
export type Maker = (constants: readonly unknown[], sim: unknown, engine: unknown) => Generated;

export const MAKER_PARAMETERS = 'constants, sim, engine';

/** Turns source into code, or gives nothing if it cannot. `isPinned` source is for one world alone. */
export type Assembler = (source: string, isPinned: boolean) => Maker | undefined;

let pinnedSoFar = 0;

export const byEval: Assembler = (source, isPinned) =>
  // V8 builds constants into a function's machine code only if no other closure was made from the same text.
  // oxlint-disable-next-line typescript/no-implied-eval
  new Function(MAKER_PARAMETERS, isPinned ? `${source}\n// Copy ${++pinnedSoFar}` : source) as Maker;

/** Code made ahead of time: the default export of a module that `ethogram compile` wrote. */
export interface CompiledCode {
  readonly ethogram: 'compiled';
  /** By the digest of their source. */
  readonly functions: Readonly<Record<string, unknown>>;
}

/**
 * Source is still written as ever, but only to find the function that was made of the same text ahead of time. So no
 * stale code can run, whatever has changed since: the content, the game's words, or the compiler itself.
 */
export const fromCompiled =
  ({ functions }: CompiledCode): Assembler =>
  (source) =>
    functions[digest(source)] as Maker | undefined;
