import { digest } from '../../base/digest.ts';
import { codesByBehavior } from '../../language/model/all-code.ts';
import type { Behavior } from '../../language/model/behavior.ts';
import type { Code } from '../../language/model/expression.ts';
import { unmetNeed } from '../../language/model/needs.ts';
import { codesIn, codesOfCallable } from '../../language/model/walk.ts';
import type { Simulation } from '../../runtime/state/simulation.ts';
import { MAKER_PARAMETERS, type Assembler } from './assembler.ts';
import { writeCallable, writeExpression, writeList } from './functions.ts';
import { writePinnedTurns, writeTurns } from './turn.ts';
import { Writer, type CompilerTables } from './writer.ts';

/** The behaviors that can run in a world: its own, and each whose needs it meets. */
function behaviorsIn({ model, plan }: Simulation): Behavior[] {
  const ofSpecies = new Set(Array.from(model.species.values(), ({ behavior }) => behavior));
  return [plan.profile.behavior, ...[...ofSpecies].filter((behavior) => !unmetNeed(behavior, plan))];
}

function writeAll(writer: () => Writer, behavior: Behavior, codes: Iterable<Code>): void {
  const { states, transitions } = behavior.chart;
  const heard = transitions.filter(({ trigger }) => trigger !== 'tick');
  const lists = [...states.flatMap(({ entry, exit }) => [entry, exit]), ...heard.map(({ actions }) => actions)];
  const inside = new Set([
    ...states.flatMap(({ entry, exit, tick, lateTick }) => codesIn([...entry, ...exit, ...tick, ...lateTick])),
    ...heard.flatMap(({ actions }) => codesIn(actions)),
    ...[...behavior.callables.values()].flatMap(codesOfCallable),
  ]);
  writeTurns(writer());
  writePinnedTurns(writer());
  for (const list of lists) if (list.length > 0) writeList(writer(), list);
  for (const callable of behavior.callables.values()) writeCallable(writer(), callable);
  for (const each of codes) if (!inside.has(each)) writeExpression(writer(), each);
}

/** The text of a module that holds every function which these worlds could ask for. Its default export is a `CompiledCode`. */
export function precompile(worlds: Iterable<Simulation>, tables: Omit<CompilerTables, 'assembler'>): string {
  const sources = new Map<string, string>();
  const assembler: Assembler = (source) => {
    sources.set(digest(source), source);
    return () => () => {};
  };
  let codes: Map<Behavior, Set<Code>> | undefined;
  for (const sim of worlds) {
    codes ??= codesByBehavior(sim.model);
    for (const behavior of behaviorsIn(sim))
      writeAll(() => new Writer(sim, { ...tables, assembler }, behavior), behavior, codes.get(behavior) ?? []);
  }
  const functions = Array.from(sources, ([key, source]) => `'${key}'(${MAKER_PARAMETERS}) {\n${source}\n},`);
  return `// Written by Ethogram from its packs. Compile them again rather than edit it.
export default { ethogram: 'compiled', functions: {
${functions.join('\n')}
} };
`;
}
