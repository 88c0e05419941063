import { bareId } from '../model/kind.ts';
import { literalProblem } from '../model/literal.ts';
import type { Data, Value } from '../model/types.ts';
import type { Simulation } from '../runtime/simulation.ts';
import { encode, fromData, writeVar } from '../runtime/values.ts';
import type { Changes } from './changes.ts';
import { currentId } from './former-ids.ts';

/** Writes what still fits, and gives the values kept; the others hold their plain starting value. */
export function restoreVars(
  sim: Simulation,
  slot: number,
  saved: Readonly<Record<string, Data>>,
  changes: Changes,
): Map<string, Value> {
  const { vars, behavior } = sim.breedOf(slot).profile;
  const renames = new Map(Object.entries(behavior.definition.doc.value.renames?.vars ?? {}));
  const creature = sim.store.id[sim.population.bodyOf(slot)];
  const kept = new Map<string, Value>();
  for (const [old, written] of Object.entries(saved)) {
    let name = old;
    for (let tries = 0; tries < renames.size && !vars.has(name); tries++) name = renames.get(name) ?? name;
    const variable = vars.get(name);
    const subject = `The variable "${old}" of "${bareId(behavior.id)}"`;
    if (!variable) {
      changes.add('var-removed', `${subject} is no longer declared, and its values were dropped.`, creature);
      continue;
    }
    const isSpecies = variable.type.is === 'species' && typeof written === 'string' && written !== '';
    const data = isSpecies ? (currentId(sim.model, 'species', written) ?? written) : written;
    try {
      const value = fromData(sim, variable, data);
      // What is left of a timer may lie outside its range.
      if (variable.timer)
        sim.store.numbers[variable.cell.index]![slot] = encode(
          sim,
          slot,
          { ...variable, min: 0, max: Infinity },
          value,
        );
      else writeVar(sim, slot, name, value);
      kept.set(name, value);
      if (!variable.timer && literalProblem(variable, data))
        changes.add('var-clamped', `${subject} has a new range, and was held within it.`, creature);
    } catch {
      changes.addMissing(
        isSpecies ? written : '',
        'var-reset',
        `${subject} held a value that no longer fits it, and was set to its starting value.`,
        creature,
      );
    }
  }
  for (const variable of vars.values())
    if (!kept.has(variable.name) && variable.initial !== undefined)
      writeVar(sim, slot, variable.name, variable.initial);
  return kept;
}
