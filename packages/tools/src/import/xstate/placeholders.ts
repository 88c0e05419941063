// What a machine names but does not hold: its guards, actions, actors and delays.
import { defaultLimits } from '#core';
import { fieldsOf, isObject, type Doc } from '#toolkit';
import { plainTitleOf, type Node } from './machine.ts';
import { Names } from './names.ts';
import { cited, type Remarks } from './remarks.ts';
import { codeIn, isEmpty, isPlain, literal } from './values.ts';

/** Where something without a name stands. */
export interface Place {
  /** Words to make a name of. */
  readonly name: string;
  /** It describes the placeholder, and names it where another place has that `name`. */
  readonly about: string;
}

/** `key` is that of the state which holds the thing. */
export const placeIn = (node: Node, key: string): Place => ({
  name: `${node.name} ${key}`,
  about: `${key} of ${plainTitleOf(node)}`,
});

/** One mention of a guard, an action or an actor. */
export interface Mention {
  readonly doc: Doc;
  /** Mentions with one name, or with one `code`, mean the same. Without both, each means something of its own. */
  readonly name?: string;
  readonly code?: string;
  readonly place: Place;
  readonly params?: ReadonlyMap<string, Doc>;
}

type Plain = string | number | boolean;

/** A routine or a task. Its arguments are all the `params` that any mention gives it. */
interface Callee {
  readonly name: string;
  /** What a routine emits. */
  readonly event: string;
  readonly description: string | undefined;
  readonly argumentNames: Names;
  readonly args: Map<string, { name: string; type: string }>;
  /** The characters that are left for naming arguments. */
  room: number;
}

const LONGEST_TEXT = 300;
/** For the values of a call, and for the names of the arguments. The rest is for the callee's name and for zeros. */
const ROOM = defaultLimits.expressionLength / 2;
const ZEROS: Record<string, Plain> = { string: '', number: 0, boolean: false };

/** Stately's name for a function that was written in place, or XState's for such an actor. */
const isGenerated = (name: string): boolean => /^(inline:|xstate\.invoke\.)|:invocation\[\d+\]$/.test(name);

/** Stately gives all the inline guards of a list one name, so such a name does not make two mentions the same. */
const identityOf = ({ name, code }: Mention): string | undefined =>
  name === undefined || isGenerated(name) ? code : name;

/** The `params` of an object, or else its keys but for `others`, where XState 4 has them. */
export function paramsOf(doc: Doc | undefined, others: readonly string[] = []): Map<string, Doc> {
  const params = fieldsOf(doc).get('params');
  const own = [...fieldsOf(doc)].filter(([key]) => key !== 'type' && key !== 'params' && !others.includes(key));
  return new Map([...own.filter(([, { value }]) => value !== null), ...valuesIn(params, 'params')]);
}

/** The entries of an object. Any other value stands under `name`. */
export const valuesIn = (doc: Doc | undefined, name: string): [string, Doc][] =>
  isObject(doc) ? [...fieldsOf(doc)] : doc && !isEmpty(doc) ? [[name, doc]] : [];

export class Placeholders {
  /** The declarations of the behavior, by name. */
  readonly vars = new Map<string, unknown>();
  readonly params = new Map<string, unknown>();
  readonly names: Names;
  private readonly taskNames: Names;
  private readonly remarks: Remarks;
  private readonly switches = new Map<unknown, string>();
  private readonly guardNames = new Set<string | undefined>();
  /** The `about` of the first place with each name. */
  private readonly places = new Map<string, string>();
  private readonly delays = new Map<string, string>();
  private readonly callees = { action: new Map<unknown, Callee>(), actor: new Map<unknown, Callee>() };
  private readonly calls: { callee: Callee; values: Map<string, Plain> }[] = [];

  constructor(remarks: Remarks, wanted: ReadonlySet<string>) {
    this.remarks = remarks;
    this.names = new Names(wanted);
    this.taskNames = new Names(wanted);
  }

  /** Names it, and lists it as still to write. */
  private announce(mention: Mention, sort: string, becomes: string, names = this.names) {
    const { doc, name: written, code, place } = mention;
    const isNamed = written !== undefined && !isGenerated(written);
    const name = isNamed
      ? names.take(written.replace(/^xstate\./, ''), sort)
      : names.take(this.wordsFor(place), sort, true);
    const from = isNamed ? `the ${sort} ${cited(written)}` : `an inline ${sort}`;
    this.remarks.add('todo', doc, `The ${becomes} ${name}${name === written ? '' : `, for ${from}`}.`);
    return {
      name,
      description:
        code ?? (!isNamed ? place.about : name !== written && !written.startsWith('xstate.') ? written : undefined),
    };
  }

  private wordsFor({ name, about }: Place): string {
    if (!this.places.has(name)) this.places.set(name, about);
    return this.places.get(name) === about ? name : about;
  }

  /** A guard with other `params` may have another answer, so it is another switch. */
  switchFor(mention: Mention): string {
    const values = Array.from(mention.params ?? [], ([key, { value }]) => `${key}: ${JSON.stringify(value)}`).sort();
    const identity = identityOf(mention);
    const key = identity === undefined ? mention.doc : JSON.stringify([identity, values]);
    if (!this.switches.has(key)) {
      const given = values.join(', ');
      const isAnother = identity !== undefined && identity === mention.name && this.guardNames.has(identity);
      const own = isAnother ? { ...mention, name: `${mention.name}(${given})` } : mention;
      const { name, description } = this.announce(own, 'guard', 'switch');
      const about = given && mention.name !== undefined ? `${mention.name}(${given})` : description;
      this.guardNames.add(mention.name);
      this.switches.set(key, name);
      this.vars.set(name, { initial: false, control: true, todo: true, description: about });
    }
    return this.switches.get(key)!;
  }

  /** The parameter for a named delay. `seconds` is its length, if the file tells it. */
  delayFor(mention: Mention, seconds: number | undefined): string {
    const key = mention.name ?? mention.code!;
    if (!this.delays.has(key)) {
      const isKnown = seconds !== undefined;
      const { name, description } = isKnown
        ? { name: this.names.take(key, 'delay'), description: undefined }
        : this.announce(mention, 'delay', 'parameter');
      if (isKnown && name !== key) this.remarks.add('renamed', mention.doc, `The delay ${cited(key)} → ${name}`);
      this.delays.set(key, name);
      this.params.set(name, { default: seconds ?? 1, min: 0, unit: 's', todo: !isKnown || undefined, description });
    }
    return this.delays.get(key)!;
  }

  hasDelay(name: string): boolean {
    return this.delays.has(name);
  }

  /**
   * Gives a stand-in for the call of a routine or a task, which `finish` turns into the call. The arguments are known
   * only once every mention has been read.
   */
  callOf(sort: 'action' | 'actor', mention: Mention): string {
    const key = identityOf(mention) ?? mention.doc;
    const known = this.callees[sort];
    if (!known.has(key)) {
      const { name, description } =
        sort === 'action'
          ? this.announce(mention, sort, 'routine')
          : this.announce(mention, sort, 'task', this.taskNames);
      const event = key === mention.name && key.length <= LONGEST_TEXT ? key : name;
      known.set(key, {
        name,
        event,
        description: sort === 'action' && event === description ? undefined : description,
        argumentNames: new Names(),
        args: new Map(),
        room: ROOM,
      });
    }
    const callee = known.get(key)!;
    return `#${this.calls.push({ callee, values: this.valuesFor(sort, callee, mention) }) - 1}`;
  }

  /** Gives the callee an argument for each of the `params` that an expression can pass. */
  private valuesFor(sort: 'action' | 'actor', callee: Callee, { params }: Mention): Map<string, Plain> {
    const values = new Map<string, Plain>();
    let room = ROOM;
    for (const [param, doc] of params ?? []) {
      const title = `${cited(param)} of ${callee.name}()`;
      const value = isPlain(doc.value) ? doc.value : JSON.stringify(doc.value);
      const known = callee.args.get(param);
      const [ofValue, ofName] = [literal(String(value)).length, known ? 0 : 2 * param.length + 30];
      const isLong = String(value).length > LONGEST_TEXT || ofValue > room || ofName > callee.room;
      const why =
        doc.value === null
          ? 'is null'
          : codeIn(doc) !== undefined
            ? 'is code'
            : isLong && 'would make the call too long';
      if (why) {
        this.remarks.add('left', doc, `${title}: it ${why}.`);
        continue;
      }
      room -= ofValue;
      callee.room -= ofName;
      // The arguments of a task go by position, and their names are in ASCII.
      const wanted = sort === 'actor' && /\P{ASCII}/u.test(param) ? 'value' : param;
      const arg = known ?? { name: callee.argumentNames.take(wanted, 'value'), type: typeof value };
      if (arg.name !== param) this.remarks.add('renamed', doc, `${title} → ${arg.name}`);
      const isAlike = arg.type === typeof doc.value;
      if (!isAlike) this.remarks.add('renamed', doc, `${title} → a text, since an argument has one plain type`);
      callee.args.set(param, { ...arg, type: isAlike ? arg.type : 'string' });
      values.set(param, value);
    }
    return values;
  }

  /** Gives any other action as it is. */
  finish(action: string): string {
    if (!action.startsWith('#')) return action;
    const { callee, values } = this.calls[Number(action.slice(1))]!;
    const args = Array.from(callee.args, ([param, { type }]) => {
      const value = values.get(param) ?? ZEROS[type]!;
      return literal(type === 'string' ? String(value) : value);
    });
    return `${callee.name}(${args.join(', ')})`;
  }

  get routines(): Map<string, object> {
    return new Map(
      Array.from(this.callees.action.values(), ({ name, event, description, args }) => {
        const types = new Map(Array.from(args.values(), (arg) => [arg.name, arg.type]));
        const data = Array.from(types.keys(), (arg) => `${arg}: ${arg}`).join(', ');
        const actions = `emit(${literal(event)}${data && `, { ${data} }`})`;
        return [name, { args: data ? types : undefined, actions, todo: true, description }];
      }),
    );
  }

  get tasks(): Map<string, object> {
    return new Map(
      Array.from(this.callees.actor.values(), ({ name, description, args }) => {
        const typed = Array.from(args.values(), (arg) => `${arg.name}: ${arg.type}`);
        return [name, { args: typed.length > 0 ? typed : undefined, todo: true, description }];
      }),
    );
  }
}
