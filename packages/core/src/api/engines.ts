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
  return (sim, tables) =>
    name === 'compiled' && mayCompile() ? new CompiledEngine(sim, tables) : new ReferenceEngine(sim, tables);
}
