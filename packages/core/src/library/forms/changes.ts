import { ownerOf, scalar, value as compileValue } from '../../engines/compiler/expressions.ts';
import type { Writer } from '../../engines/compiler/writer.ts';
import type { Frame, Interpreter } from '../../engines/interpreter/interpreter.ts';
import type { Site } from '../../language/check/checker.ts';
import { coerce } from '../../language/check/coerce.ts';
import { checkExpr, isBroken } from '../../language/check/expressions.ts';
import { broken, mistake, node } from '../../language/check/scope.ts';
import { mayChange } from '../../language/check/statements.ts';
import type { Changeable, Expr, ExprOf } from '../../language/model/expression.ts';
import { describeType, elementOf, isCollection, VOID, type Value, type Vec } from '../../language/model/types.ts';
import type { Syntax, SyntaxOf } from '../../language/syntax/parse.ts';
import { addItem, clearList, dropItem, putItem } from '../../runtime/operations/lists.ts';
import { arithmetic } from '../../runtime/operations/operations.ts';
import { recall, remember } from '../../runtime/operations/records.ts';
import { dropEntry, NO_ENTRIES, putEntry, writeTable } from '../../runtime/operations/tables.ts';
import { recordsIn } from '../../runtime/state/record-lists.ts';
import type { Simulation } from '../../runtime/state/simulation.ts';
import { WORLD } from '../../runtime/state/world-state.ts';
import type { Form } from '../define/library.ts';
import { keyTypeOf } from './queries.ts';

type Change = ExprOf<'change'>;

const HOW_TO_ADD: Readonly<Record<string, string>> = {
  list: ' A list takes add(list, item).',
  table: ' A table takes table[key] = value.',
  memory: ' A memory takes remember(memory, creature).',
};

/** The variable that a word changes. Gives nothing once it has reported why there is none. */
function targetOf(site: Site, syntax: Syntax, word: string, only?: 'list' | 'memory'): Changeable | undefined {
  const target = checkExpr(site, syntax);
  const { type } = target;
  if (isBroken(target)) return undefined;
  if (only ? type.is === only : isCollection(type)) return mayChange(site, target, syntax) ? target : undefined;
  const message = `${word}() changes a ${only ?? 'list, table or memory'}, not ${describeType(type)}.`;
  mistake(site, target, 'wrong-type', message + (HOW_TO_ADD[type.is] ?? ''));
  return undefined;
}

function checkChange(site: Site, syntax: SyntaxOf<'call'>, word: string): Expr {
  const name = word as Change['name'];
  const target = targetOf(site, syntax.args[0]!, name, name === 'add' ? 'list' : undefined);
  const given = syntax.args[1] && checkExpr(site, syntax.args[1]);
  if (!target) return broken(syntax);
  const wanted = name === 'add' ? target.type.value! : keyTypeOf(target.type);
  const key = given && coerce(site, given, wanted, `What ${name}() is given`);
  return node(syntax, VOID, { op: 'change', name, target, key });
}

function checkRemember(site: Site, syntax: SyntaxOf<'call'>): Expr {
  const target = targetOf(site, syntax.args[0]!, 'remember', 'memory');
  const given = checkExpr(site, syntax.args[1]!);
  if (!target) return broken(syntax);
  const who = coerce(site, given, { is: 'creature', of: target.type.of }, 'Whom remember() is given');
  return node(syntax, elementOf(target.type)!, { op: 'remember', target, who });
}

const nameOf = (target: Changeable): string => (target.op === 'var' ? target.field.name : target.need.name);

const holderOf = (interpreter: Interpreter, target: Changeable, frame: Frame): number =>
  target.op === 'var' ? interpreter.owner(target.owner, frame) : WORLD;

const compileHolder = (w: Writer, target: Changeable): string =>
  target.op === 'var' ? ownerOf(w, target.owner) : `${WORLD}`;

/** The capacity and the range are those of the creature that has the variable. */
function change(sim: Simulation, { name, target, operator }: Change, slot: number, key: Value, value: Value): void {
  const variable = sim.archetypeOf(slot).profile.vars.get(nameOf(target))!;
  const { is } = variable.type;
  switch (name) {
    case 'add':
      return addItem(sim, slot, variable, key);
    case 'drop':
      if (is === 'memory')
        return sim.population.remove(recall(sim, recordsIn(sim.store, slot, variable), key as number));
      return is === 'list' ? dropItem(sim, slot, variable, key) : dropEntry(sim, slot, variable, key as string);
    case 'clear':
      if (is === 'memory') return sim.population.keepRecords(slot, variable, 0);
      return is === 'list' ? clearList(sim, slot, variable) : void writeTable(sim, slot, variable, NO_ENTRIES);
    case 'put': {
      const next = (old: Value) =>
        operator ? arithmetic(sim, operator, old as number | Vec, value as number | Vec) : value;
      return is === 'list'
        ? putItem(sim, slot, variable, key as number, next)
        : putEntry(sim, slot, variable, key as string, next);
    }
  }
}

export const changeForm: Form<'change'> = {
  words: [
    {
      op: 'change',
      name: 'add',
      args: ['list: list', 'item: value'],
      returns: 'void',
      effect: 'action',
      description:
        'Appends an item. A full list drops its oldest. A creature is never in the list twice, and null is ignored.',
    },
    {
      op: 'change',
      name: 'drop',
      args: ['collection: list, table or memory', 'item: value'],
      returns: 'void',
      effect: 'action',
      description: "Removes an item, a key or a creature's record, if it is there. Of equal items, the oldest goes.",
    },
    {
      op: 'change',
      name: 'clear',
      args: ['collection: list, table or memory'],
      returns: 'void',
      effect: 'action',
      description: 'Empties a list, a table or a memory.',
    },
  ],
  acts: true,
  check: checkChange,
  run(interpreter, expr, frame) {
    const holder = holderOf(interpreter, expr.target, frame);
    const [key, value] = [expr.key, expr.value].map((part) => part && interpreter.value(part, frame));
    change(interpreter.sim, expr, holder, key, value);
    return undefined;
  },
  compile(w, expr) {
    const holder = compileHolder(w, expr.target);
    const args = [expr.key, expr.value].map((part) => (part ? w.pack(compileValue(w, part)) : 'undefined'));
    w.add(`${w.call({ change }, 'sim', w.constant(expr, 'change'), holder, ...args)};`);
    return [];
  },
};

export const rememberForm: Form<'remember'> = {
  words: [
    {
      op: 'remember',
      name: 'remember',
      args: ['memory: memory', 'who: creature'],
      returns: 'record',
      effect: 'action',
      description:
        "Makes or renews a creature's record, and gives it. A full memory forgets the one renewed longest ago. For null, it gives null.",
    },
  ],
  acts: true,
  allocates: true,
  check: checkRemember,
  run(interpreter, { target, who }, frame) {
    const holder = holderOf(interpreter, target, frame);
    return remember(interpreter.sim, holder, nameOf(target), interpreter.value(who, frame) as number);
  },
  compile(w, { target, who }) {
    const holder = compileHolder(w, target);
    const record = w.hold(w.call({ remember }, 'sim', holder, w.constant(nameOf(target)), scalar(w, who)), 'record');
    w.afterWorldChange();
    return [record];
  },
};
