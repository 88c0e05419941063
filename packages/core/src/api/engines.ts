import { ReferenceEngine } from '../reference/engine.ts';
import type { Engine, EngineName } from '../runtime/engine.ts';
import type { Simulation } from '../runtime/simulation.ts';

export function engineFor(name: EngineName = 'compiled'): (sim: Simulation) => Engine {
  if (name !== 'compiled' && name !== 'reference')
    throw new Error(`There is no engine "${String(name)}": choose "compiled" or "reference".`);
  return (sim) => new ReferenceEngine(sim);
}
