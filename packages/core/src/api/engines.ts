import { CompiledEngine } from '../compiled/engine.ts';
import { ReferenceEngine } from '../reference/engine.ts';
import type { Engine, EngineName } from '../runtime/engine.ts';
import type { Simulation } from '../runtime/simulation.ts';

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

/** `compiled` gives way to `reference` where code cannot be made from text, as under a content security policy. */
export function engineFor(name: EngineName = 'compiled'): (sim: Simulation) => Engine {
  if (name !== 'compiled' && name !== 'reference')
    throw new Error(`There is no engine "${String(name)}": choose "compiled" or "reference".`);
  return (sim) => (name === 'compiled' && mayCompile() ? new CompiledEngine(sim) : new ReferenceEngine(sim));
}
