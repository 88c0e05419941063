import type { Reporter } from '../../base/diagnostics/reporter.ts';
import { spend } from '../../base/diagnostics/load-meter.ts';
import { cite, fieldsOf, show } from '../document/build.ts';
import type { Doc } from '../document/doc.ts';
import { canonical, isOperator } from '../document/operators.ts';
import type { Action, Edit, Place } from '../document/place.ts';
import type { Entry, Registry } from './registry.ts';

/** Two edits of one of these kinds give the same in either order, whatever they hold. */
const COMMUTING = new Set<Action>(['delete', 'merge', 'plus', 'times', 'edit-list', 'add']);
/** A bound keeps the work linear when many mods edit one value. */
const MOST_NAMED = 4;

export const SETTLE = 'To settle it, have one require the other.';

/** All that one pack does at one place. */
interface Turn {
  readonly pack: string;
  readonly edits: readonly Edit[];
  /** Turns with the same effect may be swapped. */
  readonly effect: string;
  /** The nearest earlier turn, and the nearest with another effect. */
  readonly previous: Turn | undefined;
  readonly previousUnlike: Turn | undefined;
}

/** Gives a function that numbers values, equal ones alike. One operator can stand for thousands of edits. */
function numbering(): (doc: Doc) => number {
  const byDoc = new Map<Doc, number>();
  const byText = new Map<string, number>();
  return (doc) => {
    if (!byDoc.has(doc)) {
      // Operators act in the order in which they are written.
      const text = (isOperator(doc) ? [...fieldsOf(doc).keys()].join() : '') + canonical(doc);
      if (!byText.has(text)) byText.set(text, byText.size);
      byDoc.set(doc, byText.get(text)!);
    }
    return byDoc.get(doc)!;
  };
}

function turnsAt(place: Place, numberOf: (doc: Doc) => number): Turn[] {
  const byPack = new Map<string, Edit[]>();
  for (const edit of place.edits) {
    const { pack } = edit.doc.span.source;
    if (!byPack.has(pack)) byPack.set(pack, []);
    byPack.get(pack)!.push(edit);
  }
  if (byPack.size < 2) return [];
  let previous: Turn | undefined;
  return Array.from(byPack, ([pack, edits]) => {
    const { action } = edits[0]!;
    const commutes = COMMUTING.has(action) && edits.every((edit) => edit.action === action);
    const effect = commutes ? action : edits.map((edit) => `${edit.action} ${numberOf(edit.doc)}`).join();
    const previousUnlike = previous?.effect === effect ? previous.previousUnlike : previous;
    return (previous = { pack, edits, effect, previous, previousUnlike });
  });
}

/** The latest earlier turns that cannot be swapped with this one, of packs that it does not build on. */
function rivalsOf(turn: Turn, registry: Registry): Turn[] {
  const rivals: Turn[] = [];
  for (let other = turn.previous; other && rivals.length < MOST_NAMED;) {
    spend(10);
    const alike: boolean = other.effect === turn.effect;
    if (!alike && !registry.buildsOn(turn.pack, other.pack)) rivals.push(other);
    other = alike ? other.previousUnlike : other.previous;
  }
  return rivals;
}

function describe(earlier: Edit, later: Edit, what: string): string {
  const [first, second] = [earlier, later].map(({ doc }) => `"${doc.span.source.pack}"`);
  const [old, written] = [`${show(earlier.doc.value)} (${cite(earlier.doc.span)})`, show(later.doc.value)];
  if (later.doc.value === null)
    return `${second} deletes this part of ${what}, and ${first} edits it. Since ${second} loads later, it is deleted; ${first} loses ${old}.`;
  if (later.action === 'set')
    return `Two packs set this value of ${what}. ${second} wins with ${written}, since it loads later; ${first} loses ${old}.`;
  if (later.action === 'insert')
    return `Two packs add to this part of ${what}, and the order counts. ${first} adds ${old}; ${second} loads later and adds ${written}.`;
  if (earlier.doc.value === null && later.action === 'merge')
    return `${first} deletes this part of ${what} (${cite(earlier.doc.span)}), and ${second} edits it. Since ${second} loads later, it comes back with only what is written here.`;
  return `Two packs change this value of ${what}, and the result depends on their order. ${first} writes ${old}; ${second} loads later and writes ${written}.`;
}

/** Warns wherever the patches of two packs that know nothing of each other would give another result if swapped. */
export function reportConflicts(entry: Entry, root: Place, registry: Registry, reporter: Reporter): void {
  const numberOf = numbering();
  const places = [root];
  for (const place of places) {
    for (const below of place.below.values()) places.push(below);
    for (const turn of place.unordered ? [] : turnsAt(place, numberOf)) {
      const [rival, ...others] = rivalsOf(turn, registry);
      if (!rival) continue;
      const [earlier, later] = [rival.edits.at(-1)!, turn.edits.at(-1)!];
      const sentences = [
        describe(earlier, later, `${entry.kind} "${entry.id}"`),
        ...(others.length > 0 ? [`It is also at odds with ${others.map(({ pack }) => `"${pack}"`).join(', ')}.`] : []),
        SETTLE,
      ];
      // The earlier pack cannot speak for a third.
      reporter.warning('conflict', sentences.join(' '), later.doc.span, others.length > 0 ? [] : [earlier.doc.span]);
    }
  }
}
