import { standardLibrary, tablesOf } from '#toolkit';
import { CREATURE_KINDS } from '../references.ts';
import { eventsIn, stateOf, statesIn } from './chart-names.ts';
import { wordAround, type Cursor } from './cursor.ts';
import { dig, distinct, entriesOf, textAt, type Suggestion, type Suggestions } from './suggestion.ts';
import { fieldsIn, type Field, type Layer, type Surroundings } from './surroundings.ts';

const RESERVED = {
  self: 'This creature.',
  it: 'The candidate, in a sense, in "each", and in the second argument of any, count, first, sum and mean.',
  event: 'The fields of the event, in the guard and actions of an "on".',
  world: 'The fields of the world that this behavior lists in needs.world.',
  dt: 'The length of a step, in the time unit.',
  time: 'How long the world has run, in the time unit.',
  stateTime: 'How long the state that this is written in has been active.',
  true: undefined,
  false: undefined,
  null: 'No creature. One that is gone equals null.',
};
const ACTIONS = /^(tick|lateTick|entry|exit|actions|first)$/;
const PURE = /^(guard|each|value|where|orderBy|within|around|from)$/;

export function isExpression({ keys, start }: Cursor, text: string): boolean {
  const { rest } = stateOf(keys);
  const [top = '', last = ''] = [rest[0], rest.at(-1)];
  if (text[start] === '=') return true;
  if (/^(formulas|routines)$/.test(top) && rest.length === 2) return true;
  if (/^(params|vars|events|look|space)$/.test(top) || rest.at(-2) === 'args') return false;
  return !(/^(on|after)$/.test(top) && rest.length === 2) && (ACTIONS.test(last) || PURE.test(last));
}

/** The calls that are open at the end of a text, innermost first, each with its arguments so far. */
function openCalls(text: string): { name: string; args: string[] }[] {
  const open: { name: string; starts: number[] }[] = [];
  for (const { 0: token, 1: name, index } of text.matchAll(/'[^']*'?|(\w*)[({[]|[)}\],]/g)) {
    if (name !== undefined) open.unshift({ name, starts: [index + token.length] });
    else if (token === ',') open[0]?.starts.push(index + 1);
    else if (token[0] !== "'") open.shift();
  }
  return open.map(({ name, starts }) => ({
    name,
    args: starts.map((start, i) => text.slice(start, (starts[i + 1] ?? text.length + 1) - 1).trim()),
  }));
}

function argumentsIn(table: unknown, detail: string): Field[] {
  return entriesOf(table).map(([label, written]) => {
    const type = textAt(written) ?? textAt(written, 'type');
    const description = textAt(written, 'description');
    const of = textAt(written, 'of') ?? textAt(written);
    return { label, kind: 'name', detail: `${detail} · ${type ?? 'value'}`, description, type, of };
  });
}

/** The names that one expression can use, as far as they can be told without checking it. */
class Scope {
  private readonly around: Surroundings;
  private readonly cursor: Cursor;
  private readonly layers: Layer[];

  constructor(around: Surroundings, cursor: Cursor) {
    this.around = around;
    this.cursor = cursor;
    const { keys, path } = cursor;
    const species = keys[0] === 'spawn' && keys[1] !== 'count' && textAt(around.value, ...path.slice(0, 2), 'species');
    if (species) this.layers = around.layersOf(species, ['species']);
    else this.layers = around.kind === 'species' ? around.layersOf(around.link('behavior')) : around.layers;
  }

  /** The values that hold the expression, innermost first. */
  private get holders(): unknown[] {
    const { path } = this.cursor;
    return path.map((_, i) => dig(this.around.value, ...path.slice(0, i))).toReversed();
  }

  names(): Field[] {
    const { keys } = this.cursor;
    const lets = this.holders
      .flatMap((holder) => (Array.isArray(holder) ? holder : []))
      .flatMap((item: unknown): Field[] => {
        const [, label, value = ''] = /^let\s+(\w+)\s*=\s*(.*)/.exec(textAt(item) ?? '') ?? [];
        return label
          ? [{ ...this.meaning(value, '', []), label, kind: 'name', detail: `= ${value}`, insert: undefined }]
          : [];
      });
    return distinct([
      ...lets,
      ...argumentsIn(dig(this.around.value, ...keys.slice(0, 2), 'args'), 'argument'),
      ...this.fieldsOf(this.layers),
    ]);
  }

  private fieldsOf(layers: Layer[]): Field[] {
    const herd = layers.some(({ value }) => dig(value, 'members'));
    const members: Field = { label: 'members', kind: 'sense', detail: 'set of members', type: 'member' };
    return [...fieldsIn(layers), ...(herd ? [members] : [])];
  }

  words(): Field[] {
    const { rest } = stateOf(this.cursor.keys);
    const acts = ACTIONS.test(rest.at(-1) ?? '') || (rest[0] === 'routines' && rest.length === 2);
    return [...(this.around.model?.vocabulary ?? tablesOf(standardLibrary, []).vocabulary)]
      .filter(([, [word]]) => acts || word!.effect !== 'action')
      .map(([label, forms]) => ({
        label,
        kind: 'word',
        detail: forms
          .map(({ args, returns }) => `(${args.join(', ')})${returns === 'void' ? '' : `: ${returns}`}`)
          .join(' or '),
        description: forms.map(({ description }) => description).join('\n'),
        insert: { text: `${label}()`, back: forms.some(({ args }) => args.length > 0) ? 1 : 0 },
        type: forms[0]!.returns,
      }));
  }

  /** What the operand at the end of `text` holds. `before` is what precedes it, which decides what `it` is. */
  meaning(text: string, before: string, names = this.names()): Pick<Field, 'type' | 'of'> | undefined {
    const call = text.endsWith(')') ? openCalls(text.slice(0, -1))[0] : undefined;
    const head = call ? text.slice(0, text.lastIndexOf(`${call.name}(`) + call.name.length) : text;
    const { start } = wordAround(head, head.length, /\w/);
    const name = head.slice(start);
    if (head[start - 1] === '.')
      return this.membersOf(head.slice(0, start - 1), before, names).find(({ label }) => label === name);
    if (call?.name === 'first' || call?.name === 'pick') return this.meaning(call.args[0]!, before, names);
    if (call?.name === 'as' || call?.name === 'spawn')
      return { of: /'(.*)'/.exec(call.args[call.name === 'as' ? 1 : 0] ?? '')?.[1] };
    if (/^(self|world|event)$/.test(name)) return { type: name };
    if (name === 'it') {
      const over = openCalls(before).find(
        (open) => /^(any|count|sum|mean|first)$/.test(open.name) && open.args.length > 1,
      );
      const set = over?.args[0] ?? this.holders.map((it) => textAt(it, 'each') ?? textAt(it, 'from')).find(Boolean);
      if (set && !/\bit\b/.test(set)) return this.meaning(set, '', names);
      return { of: this.holders.map((holder) => textAt(holder, 'of')).find(Boolean) };
    }
    return [...names, ...(call ? this.words() : [])].find(({ label }) => label === name);
  }

  /** What can follow `owner` and a dot. */
  membersOf(owner: string, before: string, names = this.names()): Field[] {
    const { type, of } = this.meaning(owner, before, names) ?? {};
    const axes = ['x', 'y'].map((label): Field => ({ label, kind: 'name', detail: 'number' }));
    if (type === 'vector') return axes;
    const tileValues = this.around.kind === 'world' ? ['space', 'values'] : ['needs', 'tiles'];
    if (type === 'tile') return [...axes, ...fieldsIn(this.layers, 'vars', tileValues)];
    if (type === 'self' || (type === 'world' && this.around.kind === 'world')) return this.fieldsOf(this.layers);
    if (type === 'world') return fieldsIn(this.layers, 'vars', ['needs', 'world']);
    if (type === 'member') return fieldsIn(of ? this.around.layersOf(of) : this.layers, 'vars', ['members', 'vars']);
    if (type !== 'event') return this.fieldsOf(this.around.layersOf(of)).filter(({ kind }) => kind !== 'routine');
    const event = stateOf(this.cursor.keys).rest[1] ?? '';
    return this.layers.flatMap(({ value }) => argumentsIn(dig(value, 'events', event), 'field'));
  }

  /** What a quoted text names, going by the call it is an argument of. */
  literals(before: string): Suggestion[] {
    const { name, args } = openCalls(before)[0] ?? { name: '', args: [] };
    const call = `${name} ${args.length}`;
    if (call === 'spawn 1') return this.around.ids(['species']);
    if (call === 'is 2' || call === 'as 2') return this.around.ids(CREATURE_KINDS);
    if (call !== 'matches 2' && call !== 'send 2') return [];
    const { type, of } = this.meaning(args[0]!, before) ?? {};
    const layers = type === 'self' ? this.layers : of ? this.around.layersOf(of) : this.around.everyLayer('behavior');
    return name === 'send' ? eventsIn(layers) : statesIn(layers);
  }
}

export function inExpression(around: Surroundings, cursor: Cursor, text: string, offset: number): Suggestions {
  const scope = new Scope(around, cursor);
  const quoted = text.slice(cursor.start, offset).split("'").length % 2 === 0;
  const { start, end } = wordAround(text, offset, quoted ? /[^'"\r\n]/ : /\w/);
  const before = text.slice(cursor.start, start);
  const range = { offset: start, length: end - start };
  if (quoted) return { ...range, options: distinct(scope.literals(before)) };
  if (/\d/.test(text[start] ?? '')) return { ...range, options: [] };
  if (before.endsWith('.')) return { ...range, options: distinct(scope.membersOf(before.slice(0, -1), before)) };
  const reserved = Object.entries(RESERVED).map(([label, description]): Field => ({
    label,
    kind: 'name',
    description,
  }));
  const [names, words] = [[...scope.names(), ...reserved], scope.words()];
  // A field without arguments does not hide the word of the same name.
  const options = text[end] === '(' ? [...names.filter(({ insert }) => insert), ...words] : [...names, ...words];
  return {
    ...range,
    options: text[end] === '(' ? options.map((option) => ({ ...option, insert: undefined })) : options,
  };
}
