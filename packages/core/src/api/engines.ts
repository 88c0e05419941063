import { byEval, fromCompiled } from '../engines/compiler/assembler.ts';
import { CompiledEngine } from '../engines/compiler/engine.ts';
import { ReferenceEngine } from '../engines/interpreter/engine.ts';
import type { Engine, EngineName } from '../runtime/state/engine.ts';
import type { Simulation } from '../runtime/state/simulation.ts';
import type { Tables } from './tables.ts';

let allowed: boolean | undefined;

/** Tried once, as a browser reports every refusal. */
function mayCompile(): boolean {
  try {
    // oxlint-disable-next-line typescript/no-implied-eval
    return (allowed ??= new Function('return true')() === true);
  } catch {
    return (allowed = false);
  }
}

export type EngineMaker = (sim: Simulation, tables: Tables) => Engine;

/** `compiled` gives way to `reference` where code cannot be made from text, as under a content security policy. */
export function engineFor(name: EngineName = 'compiled'): EngineMaker {
  if (name !== 'compiled' && name !== 'reference')
    throw new Error(`There is no engine "${String(name)}": choose "compiled" or "reference".`);
  return (sim, tables) => {
    // With code compiled ahead of time, `eval` is not even tried, as a browser would report the refusal.
    const assembler = name === 'compiled' && (tables.compiled ? fromCompiled(tables.compiled) : mayCompile() && byEval);
    return assembler ? new CompiledEngine(sim, { ...tables, assembler }) : new ReferenceEngine(sim, tables);
  };
}
