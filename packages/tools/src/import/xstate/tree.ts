// The states of a machine, and the ways in which it names them.
import { defaultLimits } from '#core';
import { didYouMean, Doc, fieldsOf, isObject, spend } from '#toolkit';
import { ImportError } from '../common/importer.ts';
import { isInside, regionsOf, titleOf, type Node, type Version } from './machine.ts';
import { numbered, withoutOperator } from './names.ts';
import { cited, type Remarks } from './remarks.ts';
import { given, isEmpty, listOf, textOf } from './values.ts';

const TYPES = ['atomic', 'compound', 'parallel', 'final', 'history'];
const HISTORIES: unknown[] = ['shallow', 'deep', true, false];

/** JavaScript puts whole numbers first among the keys of an object, and XState takes regions in that order. */
const inObjectOrder = (entries: Iterable<[string, Doc]>): [string, Doc][] =>
  Object.entries(Object.fromEntries(entries));

export class Tree {
  readonly root: Node;
  /** Each before its children. */
  readonly nodes: Node[] = [];
  private readonly byId = new Map<string, Node>();
  private readonly remarks: Remarks;
  private readonly version: Version;
  private readonly delimiter: string;

  constructor(doc: Doc, version: Version, remarks: Remarks) {
    this.remarks = remarks;
    this.version = version;
    this.delimiter = textOf(given(doc, 'delimiter')) || '.';
    const key = textOf(version === 4 ? given(doc, 'key', 'id') : given(doc, 'id')) || '(machine)';
    this.root = this.add(doc, key, '', undefined, [key]);
    for (const node of this.nodes.slice()) this.findInitial(node);
  }

  private typeOf(doc: Doc, isRoot: boolean): Node['type'] {
    const written = given(doc, 'type');
    const hasStates = fieldsOf(given(doc, 'states')).size > 0;
    const history = !hasStates && given(doc, 'history')?.value ? 'history' : undefined;
    const type = written?.value ?? (given(doc, 'parallel')?.value ? 'parallel' : history);
    if (type === 'parallel' && hasStates) return type;
    if ((type === 'final' || type === 'history') && !isRoot) return type;
    if (written && type !== 'atomic' && type !== 'compound') {
      const why = TYPES.includes(type as string) ? 'it means nothing on this state' : 'XState has no such type';
      this.remarks.add('left', written, `The type ${cited(type)}: ${why}.`);
    }
    return hasStates ? 'compound' : 'atomic';
  }

  private add(doc: Doc, key: string, name: string, parent: Node | undefined, keys: readonly string[]): Node {
    if (this.nodes.length > defaultLimits.states)
      throw new ImportError(
        `${doc.span.source.path} has more than ${defaultLimits.states} states (the limit "states").`,
      );
    const id = textOf(given(doc, 'id')) || keys.join(this.delimiter);
    const type = this.typeOf(doc, !parent);
    const lists = { children: [], initial: [], entry: [], exit: [], edges: [], signals: [] };
    const node: Node = { doc, key, name, id, parent, order: this.nodes.length, type, ...lists };
    this.nodes.push(node);
    this.byId.set(id, node);
    parent?.children.push(node);
    if (!isObject(doc) && !isEmpty(doc)) this.remarks.add('left', doc, `${cited(doc.value)}: a state is an object.`);

    const states = given(doc, 'states');
    if (type !== 'compound' && type !== 'parallel') {
      if (states && !isEmpty(states))
        this.remarks.add(
          'left',
          states,
          `"states" of ${titleOf(node)}: ${isObject(states) ? `a ${type} state has none` : 'it is not an object'}.`,
        );
      return node;
    }
    const taken = new Set(fieldsOf(states).keys());
    for (const [childKey, child] of type === 'parallel' ? inObjectOrder(fieldsOf(states)) : fieldsOf(states)) {
      const fit = withoutOperator(childKey).replace(/^#|\./g, '_') || 'unnamed';
      const childName = fit === childKey ? fit : numbered(fit, (each) => taken.has(each));
      taken.add(childName);
      if (childName !== childKey)
        this.remarks.add('renamed', child, `The state ${cited(childKey)} → ${cited(childName)}`);
      this.add(child, childKey, childName, node, [...keys, childKey]);
    }
    return node;
  }

  /** Follows a path whose keys may themselves hold the delimiter, with a backslash before it or without. */
  below(from: Node | undefined, path: string): Node | undefined {
    if (!from || path === '') return from;
    if (path.startsWith('#')) {
      const found = this.withId(path.slice(1));
      if (found) return found;
    }
    spend(from.children.length * (path.includes('\\') ? 40 : 2));
    const candidates = path.includes('\\') ? from.children : from.children.filter(({ key }) => path.startsWith(key));
    for (const child of candidates.toSorted((a, b) => a.key.length - b.key.length)) {
      const found = this.after(child, child.key, path);
      if (found) return found;
    }
    return undefined;
  }

  /** The state that `path` names, if it starts with `head`, a name of `node`. */
  private after(node: Node, head: string, path: string): Node | undefined {
    for (const spelling of new Set([head, head.replace(/[\\.]/g, '\\$&')])) {
      if (path === spelling) return node;
      if (path.startsWith(spelling + this.delimiter))
        return this.below(node, path.slice(spelling.length + this.delimiter.length));
    }
    return undefined;
  }

  private withId(path: string): Node | undefined {
    let found = this.byId.get(path);
    for (let end = path.indexOf(this.delimiter); !found; end = path.indexOf(this.delimiter, end + 1)) {
      const head = end < 0 ? path : path.slice(0, end);
      spend(head.length);
      const node = this.byId.get(head) ?? this.byId.get(head.replace(/\\(.)/gs, '$1'));
      found = node && this.below(node, path.slice(head.length + this.delimiter.length));
      if (end < 0) break;
    }
    return found;
  }

  isRelative(target: string): boolean {
    return target.startsWith(this.delimiter);
  }

  /** The state that a transition of `source` aims at. */
  target(source: Node, target: string): Node | undefined {
    const sibling = () => this.below(source.parent ?? source, target);
    return (this.isRelative(target) ? this.below(source, target.slice(this.delimiter.length)) : undefined) ?? sibling();
  }

  /** For the end of a message about a name that is no state's. */
  hint(written: string): string {
    return didYouMean(
      written.split(this.delimiter).at(-1)!,
      this.nodes.map(({ key }) => key),
    );
  }

  private findDefault(node: Node): void {
    const parent = node.parent!;
    const history = given(node.doc, 'history');
    if (history && !HISTORIES.includes(history.value))
      this.remarks.add('left', history, `The history ${cited(history.value)}: XState takes it for "shallow".`);
    for (const doc of listOf(given(node.doc, 'target'))) {
      const found = this.below(parent, textOf(doc) ?? '');
      if (found && found.type !== 'history' && isInside(found, parent)) node.initial.push(found);
      else
        this.remarks.add('left', doc, `The target ${cited(doc.value)}: it is no ordinary state in ${titleOf(parent)}.`);
    }
    if (node.initial.length === 0 && parent.initial[0] === node) node.initial = regionsOf(parent).slice(0, 1);
  }

  private findInitial(node: Node): void {
    if (node.type === 'history') return this.findDefault(node);
    const doc = given(node.doc, 'initial');
    const [first, ...others] = listOf(isObject(doc) ? given(doc, 'target') : doc);
    const written = first && (textOf(first) ?? JSON.stringify(first.value));
    for (const other of others)
      this.remarks.add('left', other, `${cited(other.value)} under "initial": only one counts.`);
    if (node.type !== 'compound' && written)
      this.remarks.add(
        'left',
        doc!,
        `"initial" of ${titleOf(node)}: it is ${node.type}, so it enters no single child.`,
      );
    if (node.children.length > 0 && regionsOf(node).length === 0) this.addStandIn(node);
    if (node.type !== 'compound') return;
    const aim =
      written === undefined
        ? undefined
        : (node.children.find(({ key }) => key === written) ??
          this.target(node.children[0]!, written.replace(/^\./, '')));
    const found = aim && node.children.find((child) => child === aim || isInside(aim, child));
    if (!found && !written && this.version === 4) {
      node.initial = [this.addStandIn(node)];
      const text = `There is no "initial" in ${titleOf(node)}. Where XState 4 is in none of its states, it is in ${titleOf(node.initial[0]!)}.`;
      return this.remarks.add('renamed', node.doc, text);
    }
    node.initial = [found ?? regionsOf(node)[0]!];
    if (found === aim && found) return;
    const fault = written ? `has no child ${cited(written)}` : 'has no "initial"';
    const text = `XState ${this.version} refuses to start ${titleOf(node)}, which ${fault}. Here it starts in ${cited(node.initial[0]!.name)}.`;
    this.remarks.add('differences', doc ?? node.doc, text);
  }

  /** A child that stands for being in none of the others. */
  private addStandIn(parent: Node): Node {
    const name = numbered('none', (each) => parent.children.some((child) => child.name === each));
    const doc = new Doc(null, parent.doc.keySpan);
    return this.add(doc, name, name, parent, [parent.id, name]);
  }
}
