import type { Behavior } from '../model/behavior.ts';
import type { Item, Rule } from '../model/chart.ts';
import { partsOf, type Code, type Expr } from '../model/expression.ts';
import { builtIn } from './writer.ts';
import { formulaFor } from '../model/needs.ts';
import type { WorldPlan } from '../model/world.ts';

/**
 * Whether a turn of this behavior is sure to leave the store's columns and all parameters in place: it spawns nothing,
 * and reaches no word of the game's. `meddled` says that there are such words, which another's formula might call.
 */
export function mayPin({ chart, callables }: Behavior, plan: WorldPlan, meddled: boolean): boolean {
  const expr = (each: Expr): boolean =>
    each.op !== 'spawn' &&
    (each.op !== 'word' || (builtIn.has(each.word) && each.word.name !== 'addMember')) &&
    !(meddled && each.op === 'call' && each.owner) &&
    !(meddled && each.op === 'world' && formulaFor(plan, each.need)) &&
    partsOf(each).every(expr);
  const code = (each: Code | undefined): boolean => !each || expr(each.expr);
  const rule = ({ guard, actions }: Pick<Rule, 'guard' | 'actions'>): boolean => code(guard) && actions.every(item);
  const item = (each: Item): boolean =>
    each.is === 'action'
      ? code(each.code)
      : each.is === 'rule'
        ? rule(each)
        : each.is === 'first'
          ? each.rules.every(rule)
          : code(each.set) && rule(each.rule);
  return (
    chart.transitions.every(rule) &&
    chart.states.every(({ entry, exit, tick, lateTick }) => [entry, exit, tick, lateTick].flat().every(item)) &&
    [...callables.values()].every((each) =>
      each.is === 'routine'
        ? each.actions.every(item)
        : (each.is === 'formula'
            ? [each.value]
            : [each.from, each.around, each.within, each.where, ...each.orderBy]
          ).every(code),
    )
  );
}
