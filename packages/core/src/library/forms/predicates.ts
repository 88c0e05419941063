import { spend } from '../../base/diagnostics/load-meter.ts';
import { remembered } from '../../base/remembered.ts';
import { scalar } from '../../engines/compiler/expressions.ts';
import { spendIfLarge } from '../../engines/compiler/light.ts';
import { isOf as compileIsOf } from '../../engines/compiler/operations.ts';
import type { Site } from '../../language/check/checker.ts';
import { isBroken } from '../../language/check/expressions.ts';
import { KINDS } from '../../language/check/kinds.ts';
import { textIn } from '../../language/check/written.ts';
import { broken, node, spanOf } from '../../language/check/scope.ts';
import type { Behavior } from '../../language/model/behavior.ts';
import type { State } from '../../language/model/chart.ts';
import type { Expr } from '../../language/model/expression.ts';
import type { Model } from '../../language/model/model.ts';
import { BOOLEAN, NOBODY } from '../../language/model/types.ts';
import { TRIFLE } from '../../language/model/work.ts';
import type { Range, Syntax, SyntaxOf } from '../../language/syntax/parse.ts';
import { isOf, matches, statesNamed } from '../../runtime/operations/operations.ts';
import type { Form } from '../define/library.ts';
import { checkCreature, checkStateName, quoted } from './arguments.ts';

/** A used behavior means its own states, which the whole knows by their paths. */
function matchesOneOf(range: Range, creature: Expr, states: readonly State[]): Expr {
  spend(300);
  if (states.length === 1) return node(range, BOOLEAN, { op: 'matches', creature, state: states[0]!.path });
  const half = states.length >> 1;
  const [left, right] = [states.slice(0, half), states.slice(half)].map((some) => matchesOneOf(range, creature, some));
  return node(range, BOOLEAN, { op: 'logical', operator: '||', left: left!, right: right! });
}

function checkTest(site: Site, syntax: SyntaxOf<'call'>, name: 'matches' | 'is' | 'as'): Expr {
  const [who, what] = syntax.args as [Syntax, Syntax];
  const { creature } = checkCreature(site, who, `"who" of ${name}()`);
  const text = quoted(site, what, name === 'matches' ? 'state' : 'behavior, species or trait');
  if (text !== undefined && name !== 'matches') site.checker.recorder?.id(textIn(site, what, text), KINDS);
  if (text === undefined || isBroken(creature)) return broken(syntax);
  const own = name === 'matches' && creature.op === 'self' && site.draft.host && site.draft.tree.named.get(text);
  if (own) return matchesOneOf(syntax, creature, own);
  if (name === 'matches')
    return checkStateName(site, what, creature, text)
      ? node(syntax, BOOLEAN, { op: name, creature, state: text })
      : broken(syntax);
  const kind = site.checker.kinds.resolve(text, spanOf(site, what));
  return kind
    ? node(syntax, name === 'is' ? BOOLEAN : { is: 'creature', of: kind }, { op: name, creature, kind })
    : broken(syntax);
}

/** The names and tags that so many states of one chart have that going through them is paid for. */
const commonIn = ({ chart }: Behavior): string[] =>
  [...chart.named].filter(([, { length }]) => length > TRIFLE).map(([name]) => name);
const commonNames = remembered(({ behaviors }: Model) => new Set([...behaviors.values()].flatMap(commonIn)));
const worldsCommonNames = remembered((behavior: Behavior) => new Set(commonIn(behavior)));

export const matchesForm: Form<'matches'> = {
  words: [
    {
      op: 'matches',
      name: 'matches',
      args: ['who: creature', 'state: text'],
      returns: 'boolean',
      description: 'Whether a creature is in a state, given by path, name, `#id` or tag.',
    },
  ],
  check: (site, call) => checkTest(site, call, 'matches'),
  run(interpreter, { creature, state }, frame) {
    const { sim } = interpreter;
    const slot = interpreter.value(creature, frame) as number;
    sim.budget.spendIfLarge(statesNamed(sim, slot, state));
    return matches(sim, slot, state);
  },
  compile(w, { creature, state }) {
    const args = `sim, ${scalar(w, creature)}, ${w.constant(state)}`;
    if (commonNames(w.sim.model).has(state) || worldsCommonNames(w.sim.plan.profile.behavior).has(state))
      spendIfLarge(w, `${w.use({ statesNamed })}(${args})`);
    return [w.hold(`${w.use({ matches })}(${args})`, 'test')];
  },
};

export const isOfForm: Form<'is'> = {
  words: [
    {
      op: 'is',
      name: 'is',
      args: ['who: creature', 'kind: text'],
      returns: 'boolean',
      description: 'Whether a creature still exists and is of a behavior, species or trait.',
    },
  ],
  check: (site, call) => checkTest(site, call, 'is'),
  run: (interpreter, { creature, kind }, frame) =>
    isOf(interpreter.sim, interpreter.value(creature, frame) as number, kind),
  compile: (w, { creature, kind }) => [w.hold(compileIsOf(w, scalar(w, creature), kind), 'test')],
};

export const asForm: Form<'as'> = {
  words: [
    {
      op: 'as',
      name: 'as',
      args: ['who: creature', 'kind: text'],
      returns: 'creature',
      description:
        'The same creature, seen as that kind so that you can read its fields. It is null if the creature is not of that kind.',
    },
  ],
  check: (site, call) => checkTest(site, call, 'as'),
  run(interpreter, { creature, kind }, frame) {
    const slot = interpreter.value(creature, frame) as number;
    return isOf(interpreter.sim, slot, kind) ? slot : NOBODY;
  },
  compile(w, { creature, kind }) {
    const slot = scalar(w, creature);
    return [w.hold(`${compileIsOf(w, slot, kind)} ? ${slot} : ${NOBODY}`, 'creature')];
  },
};
