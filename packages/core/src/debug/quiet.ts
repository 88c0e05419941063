import { engineFor } from '../api/engines.ts';
import type { Expr } from '../model/expression.ts';
import { literalValue, zeroOf } from '../model/literal.ts';
import type { Model } from '../model/model.ts';
import type { Value } from '../model/types.ts';
import { ReferenceEngine } from '../reference/engine.ts';
import type { Frame } from '../reference/interpreter.ts';
import { Runner } from '../reference/runner.ts';
import type { Engine, EngineName } from '../runtime/engine.ts';
import type { Simulation } from '../runtime/simulation.ts';
import { subjects } from '../words/vocabulary.ts';
import type { Word } from '../words/word.ts';

const builtIn = new Set<object>(subjects.flatMap(({ words }) => words));
const isGameWord = (word: object): word is Word => !builtIn.has(word);

export const gameWordsOf = ({ vocabulary }: Model): Word[] => [...vocabulary.values()].flat().filter(isGameWord);

/** Leaves out the game's own actions, which would reach out of a copy and into the real game. */
export class QuietRunner extends Runner {
  override value(expr: Expr, frame: Frame, ranked = true): Value {
    if (expr.op !== 'word' || expr.word.effect !== 'action' || builtIn.has(expr.word))
      return super.value(expr, frame, ranked);
    for (const arg of expr.args) this.value(arg, frame);
    if (expr.type.is === 'set') return this.sim.list();
    return expr.type.is === 'void' ? undefined : literalValue(expr.type, zeroOf(expr.type));
  }
}

/** An engine for a copy that is only looked at. */
export function quietEngine(name: EngineName): (sim: Simulation) => Engine {
  return (sim) =>
    gameWordsOf(sim.model).some(({ effect }) => effect === 'action')
      ? new ReferenceEngine(sim, new QuietRunner(sim))
      : engineFor(name)(sim);
}
