import { isRecord } from '../base/data.ts';
import type { CompiledCode } from '../engines/compiler/assembler.ts';

/** Where the Vite plugin puts code on a pack that a game imports. It is a symbol, so that no JSON can hold it. */
export const CARRIED_CODE = Symbol.for('ethogram.compiled');

const carriedBy = (source: unknown) => (source as { [CARRIED_CODE]?: CompiledCode } | undefined)?.[CARRIED_CODE];

/** Has a pack that was read from `source` carry the same code. */
export function withCodeOf<Pack extends object>(source: unknown, pack: Pack): Pack {
  const value = carriedBy(source);
  return value ? Object.defineProperty(pack, CARRIED_CODE, { value }) : pack;
}

/** The option `compiled`, together with what the `sources` carry. */
export function compiledFor(sources: readonly unknown[], given: CompiledCode | undefined): CompiledCode | undefined {
  if (given !== undefined && (given?.ethogram !== 'compiled' || !isRecord(given.functions)))
    throw new TypeError('"compiled" must be the default export of a file that "ethogram compile" wrote.');
  const all = [...new Set([given, ...sources.map(carriedBy)])].filter((code) => code !== undefined);
  if (all.length < 2) return all[0];
  return { ethogram: 'compiled', functions: Object.fromEntries(all.flatMap((code) => Object.entries(code.functions))) };
}
