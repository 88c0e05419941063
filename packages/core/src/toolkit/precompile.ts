import { checkedOf, type Checked } from '../api/content.ts';
import { engineFor } from '../api/engines.ts';
import { Host } from '../api/host.ts';
import type { Content } from '../api/types.ts';
import type { CompiledCode } from '../engines/compiler/assembler.ts';
import { collectSources, compiledCodeOf } from '../engines/compiler/precompile.ts';
import { Fault } from '../runtime/state/fault.ts';
import { Simulation } from '../runtime/state/simulation.ts';

/** Each world with nothing spawned in it, one at a time. One that cannot be made needs no code. */
function* emptyWorlds(checked: Checked): Iterable<Simulation> {
  const options = new Host(engineFor('reference'), undefined).optionsFor(checked);
  for (const plan of checked.model.worlds.values()) {
    try {
      yield new Simulation(checked.model, plan, { ...options, seed: plan.seed });
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
    }
  }
}

/** Code for every world of each content. `source` is an expression, whose value goes to the option `compiled`. */
export function precompile(contents: readonly Content[]): { source: string; functions: number } {
  const sources = new Set<string>();
  for (const checked of contents.map(checkedOf))
    collectSources(checked.model, emptyWorlds(checked), checked.tables, sources);
  return { source: compiledCodeOf(sources), functions: sources.size };
}

/** The code that the content was loaded with. */
export const compiledOf = (content: Content): CompiledCode | undefined => checkedOf(content).tables.compiled;
