import type { Data } from '../../base/data.ts';
import { didYouMean } from '../../base/diagnostics/suggest.ts';
import { spend } from '../../base/diagnostics/load-meter.ts';
import { scalar, value as compileValue } from '../../engines/compiler/expressions.ts';
import type { Writer } from '../../engines/compiler/writer.ts';
import type { Frame, Interpreter } from '../../engines/interpreter/interpreter.ts';
import type { Site } from '../../language/check/checker.ts';
import { accepts, coerce } from '../../language/check/coerce.ts';
import { checkExpr, isBroken } from '../../language/check/expressions.ts';
import { draftsOf } from '../../language/check/fields-of.ts';
import { nameIn, textIn } from '../../language/check/written.ts';
import { broken, mistake, node } from '../../language/check/scope.ts';
import type { Expr, NamedExpr } from '../../language/model/expression.ts';
import { byName, type Argument } from '../../language/model/field.ts';
import {
  describeType,
  holdsCreatures,
  VOID,
  type SlotList,
  type Type,
  type Value,
} from '../../language/model/types.ts';
import { FIELD_OF_DATA, ITEM_OF_DATA, SEND } from '../../language/model/work.ts';
import type { SyntaxOf } from '../../language/syntax/parse.ts';
import { toData } from '../../runtime/operations/values.ts';
import { NO_DATA, type QueuedEvent } from '../../runtime/state/event-queues.ts';
import type { Simulation } from '../../runtime/state/simulation.ts';
import type { Form } from '../define/library.ts';
import { entriesOf, quoted, type Entries } from './arguments.ts';

function checkData(site: Site, entries: Entries): NamedExpr[] {
  return entries.map(({ key, value: syntax }) => {
    const value = checkExpr(site, syntax);
    return {
      name: key.text,
      value: value.type.is === 'void' ? mistake(site, value, 'wrong-type', 'This has no value.') : value,
    };
  });
}

function checkEmit(site: Site, syntax: SyntaxOf<'call'>): Expr {
  const event = quoted(site, syntax.args[0]!, 'event');
  const data = checkData(site, entriesOf(site, syntax.args[1]));
  return event === undefined ? broken(syntax) : node(syntax, VOID, { op: 'emit', event, data });
}

function checkSend(site: Site, syntax: SyntaxOf<'call'>): Expr {
  const receiver = checkExpr(site, syntax.args[0]!);
  const to = coerce(site, receiver, { is: holdsCreatures(receiver.type) ? 'set' : 'creature' }, '"to" of send()');
  const kind = to.type.of;
  const event = quoted(site, syntax.args[1]!, 'event');
  const entries = entriesOf(site, syntax.args[2]);
  let data = checkData(site, entries);
  if (event === undefined || isBroken(to) || (syntax.args[2] && syntax.args[2].is !== 'object')) return broken(syntax);
  const lacking = (fields: readonly Argument[]) =>
    fields.find(({ name, fallback }) => fallback === undefined && !data.some((given) => given.name === name));
  const suits = (fields: readonly Argument[]) =>
    !lacking(fields) &&
    data.every(({ name, value }) => fields.some((field) => field.name === name && accepts(site, value, field.type)));
  const receivers = draftsOf(site.checker, kind);
  site.checker.recorder?.event(textIn(site, syntax.args[1]!, event), receivers);
  const declarations = receivers.flatMap(({ events }) => (events.has(event) ? [events.get(event)!] : []));
  spend(declarations.reduce((sum, { length }) => sum + length * (1 + data.length), 0));
  // A known receiver must suit all its declarations. For any creature at all, one is enough: the rest is checked on arrival.
  const fields = declarations.find((each) => suits(each) !== !!kind) ?? declarations[0] ?? [];
  const before = site.checker.reporter.errorCount;
  data = data.map(({ name, value }, i) => {
    site.checker.recorder?.field(nameIn(site, entries[i]!.key, name), 'event', [byName(fields)]);
    const field = fields.find((each) => each.name === name);
    if (value.type.is === 'memory' || value.type.is === 'record')
      return {
        name,
        value: mistake(site, value, 'wrong-type', 'Records cannot be sent. Send "who" and the variables.'),
      };
    if (field) return { name, value: coerce(site, value, field.type, `"${name}" of "${event}"`) };
    const hint =
      didYouMean(
        name,
        fields.map((each) => each.name),
      ) || ` Declare it under the receiver's "events".`;
    return {
      name,
      value: mistake(site, entries[i]!.key, 'unknown-field', `The event "${event}" has no field "${name}".${hint}`),
    };
  });
  const missing = before === site.checker.reporter.errorCount && lacking(fields);
  if (missing)
    return mistake(
      site,
      syntax.args[1]!,
      'missing-field',
      `The event "${event}" needs "${missing.name}", ${describeType(missing.type)}.`,
    );
  return node(syntax, VOID, { op: 'send', to, event, data });
}

/** How many plain values JSON holds. */
const sizeOf = (data: Data): number =>
  typeof data === 'object' && data !== null
    ? Object.values(data).reduce((size: number, part) => size + sizeOf(part), 1)
    : 1;

/** A collection is paid for by what it holds. */
function fieldData(sim: Simulation, type: Type, value: Value): Data {
  const data = toData(sim, type, value);
  if (type.value ?? type.fields) sim.budget.spend(ITEM_OF_DATA * sizeOf(data));
  return data;
}

/** Each of the set that is still there counts as one send. */
function sendToAll(sim: Simulation, { slots, size }: SlotList, queued: QueuedEvent, sender: number): void {
  const each = SEND + FIELD_OF_DATA * (sizeOf(queued.data) - 1);
  sim.budget.visit(size);
  for (let i = 0; i < size; i++) {
    if (!sim.store.has(slots[i]!)) continue;
    sim.budget.spend(each);
    sim.budget.effect();
    sim.queues.send(slots[i]!, queued, sender);
  }
}

function dataOf(interpreter: Interpreter, fields: readonly NamedExpr[], frame: Frame): Record<string, Data> {
  const { sim } = interpreter;
  return Object.fromEntries(
    fields.map(({ name, value }) => [name, fieldData(sim, value.type, interpreter.value(value, frame))]),
  );
}

/** The keys are computed, so that a field named `__proto__` is a field like any other. */
function compileData(w: Writer, fields: readonly NamedExpr[]): string {
  const entries = fields.map(({ name, value }) => {
    const data = w.hold(
      w.call({ fieldData }, 'sim', w.constant(value.type, 'type'), w.pack(compileValue(w, value))),
      'data',
    );
    return `[${w.constant(name)}]: ${data}`;
  });
  return `{ ${entries.join(', ')} }`;
}

export const sendForm: Form<'send'> = {
  words: [
    {
      op: 'send',
      name: 'send',
      args: ['to: creature or set', 'event: text', 'data?: { … }'],
      returns: 'void',
      effect: 'action',
      description:
        'Sends an event to a creature or a set. Each hears it at its next turn. Any that are gone are skipped.',
    },
  ],
  acts: true,
  check: checkSend,
  run(interpreter, { to, event, data }, frame) {
    const receiver = interpreter.value(to, frame);
    const queued = { event, data: dataOf(interpreter, data, frame) };
    if (holdsCreatures(to.type)) sendToAll(interpreter.sim, receiver as SlotList, queued, frame.self);
    else {
      interpreter.sim.budget.effect();
      interpreter.sim.queues.send(receiver as number, queued, frame.self);
    }
    return undefined;
  },
  compile(w, { to, event, data }) {
    const receiver = scalar(w, to);
    const queued =
      data.length > 0
        ? `{ event: ${w.constant(event)}, data: ${compileData(w, data)} }`
        : w.constant({ event, data: NO_DATA }, 'queued');
    if (holdsCreatures(to.type)) w.add(`${w.call({ sendToAll }, 'sim', receiver, queued, 'self')};`);
    else
      w.add(`
        ${w.call('budget.effect')};
        sim.queues.send(${receiver}, ${queued}, self);
      `);
    return [];
  },
};

export const emitForm: Form<'emit'> = {
  words: [
    {
      op: 'emit',
      name: 'emit',
      args: ['event: text', 'data?: { … }'],
      returns: 'void',
      effect: 'action',
      description: 'Sends an event to the game. Creatures in the data arrive as ids.',
    },
  ],
  acts: true,
  check: checkEmit,
  run(interpreter, { event, data }, frame) {
    const values = dataOf(interpreter, data, frame);
    interpreter.sim.budget.effect();
    interpreter.sim.hooks.onlooker?.emitted(frame.self, event);
    interpreter.sim.trace.emit(frame.self, event, values);
    return undefined;
  },
  compile(w, { event, data }) {
    const values = compileData(w, data);
    w.add(`
      ${w.call('budget.effect')};
      sim.hooks.onlooker?.emitted(self, ${w.constant(event)});
      if (sim.trace.wanted.emit) sim.trace.emit(self, ${w.constant(event)}, ${values});
    `);
    return [];
  },
};
