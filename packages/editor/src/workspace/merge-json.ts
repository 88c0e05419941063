// Merges by key and by item, so that neither a neighbor's change nor a new layout counts as an overlap.
import { printInside, printMember, wordsOf, type Inside, type Member, type Value } from './json-parts.ts';
import { identityOf, traceMembers } from './trace-members.ts';
import { weave, type Merged } from './weave.ts';

/** One member as each text has it. */
interface Versions {
  base?: Member;
  first?: Member;
  second?: Member;
}

/** These come with their first key and go with their last, so deleting one deletes only the keys that it had. */
const HOLDERS = ['"params"', '"vars"'];

const saysSame = (a: string, b: string): boolean => a === b || wordsOf(a).join(' ') === wordsOf(b).join(' ');

const emptied = (inside: Inside): Inside => ({ ...inside, head: '', members: [], trailingComma: false, foot: '' });

/** The members of both sides, each in its own order. What both have added under one name is one member. */
function versionsOf(base: Inside, first: Inside, second: Inside): [Versions[], Versions[]] {
  const known = new Map(base.members.map((member): [Member, Versions] => [member, { base: member }]));
  const added = new Map<string, Versions>();
  const trace = (side: 'first' | 'second', { members }: Inside) => {
    const formers = traceMembers(base, members);
    return members.map((member, index) => {
      const twin = side === 'second' ? added.get(identityOf(member)) : undefined;
      const versions = known.get(formers[index]!) ?? (twin && !twin.second ? twin : {});
      if (side === 'first' && !versions.base) added.set(identityOf(member), versions);
      return Object.assign(versions, { [side]: member });
    });
  };
  return [trace('first', first), trace('second', second)];
}

/** The order of the side that has changed it, with what only the other side has after the member that it follows there. */
function inOrder(base: Inside, first: Versions[], second: Versions[]): Versions[] {
  const places = new Map(base.members.map((member, index) => [member, index]));
  const kept = first.flatMap((versions) => places.get(versions.base!) ?? []);
  const isMoved = kept.some((place, index) => place < (kept[index - 1] ?? 0));
  const [leading, other] = isMoved ? [first, second] : [second, first];
  const followers = new Map<Versions | undefined, Versions[]>([undefined, ...leading].map((each) => [each, []]));
  let anchor: Versions | undefined;
  for (const versions of other) {
    if (followers.has(versions)) anchor = versions;
    else followers.get(anchor)!.push(versions);
  }
  return [...followers].flatMap(([each, rest]) => (each ? [each, ...rest] : rest));
}

class Merger {
  overlaps = false;
  private readonly lineEnd: string;

  constructor(lineEnd: string) {
    this.lineEnd = lineEnd;
  }

  member(base: Member | undefined, first: Member, second: Member): Member {
    const part = (name: 'lead' | 'key' | 'colon' | 'gap' | 'tail') =>
      this.text(base?.[name] ?? '', first[name], second[name]);
    const value = this.value(base?.value, first.value, second.value);
    return { lead: part('lead'), key: part('key'), colon: part('colon'), value, gap: part('gap'), tail: part('tail') };
  }

  /** A key, or space and comments. A change of layout gives way to one of words. */
  private text(base: string, first: string, second: string): string {
    if (first === base) return second;
    if (saysSame(second, base) || saysSame(first, second)) return first;
    if (saysSame(first, base)) return second;
    const { text, overlaps } = weave(base, first, second);
    return overlaps ? this.overlap(first) : text;
  }

  private value(base: Value | undefined, first: Value, second: Value): Value {
    if (first.text === base?.text) return second;
    if (second.text === base?.text || second.text === first.text) return first;
    if (first.inside && first.inside.brackets === second.inside?.brackets) {
      const old = base?.inside?.brackets === first.inside.brackets ? base.inside : undefined;
      // Two new lists may be two points, which cannot be joined.
      if (old || first.inside.brackets === '{}') {
        const inside = this.inside(old ?? emptied(first.inside), first.inside, second.inside);
        return { text: printInside(inside, this.lineEnd) };
      }
    }
    if (base && saysSame(first.text, base.text)) return second;
    return saysSame(second.text, first.text) || saysSame(second.text, base?.text ?? '') ? first : this.overlap(first);
  }

  private inside(base: Inside, first: Inside, second: Inside): Inside {
    const all = inOrder(base, ...versionsOf(base, first, second));
    const merged = all.flatMap((versions) => {
      const member = this.survivor(versions);
      return member ? [{ member, isFirsts: member.key === versions.first?.key }] : [];
    });
    // A key that one side has renamed may have the name of one that the other has added.
    const keys = new Set(merged.flatMap(({ member, isFirsts }) => (isFirsts && member.key) || []));
    return {
      brackets: base.brackets,
      head: this.text(base.head, first.head, second.head),
      members: merged.flatMap(({ member, isFirsts }) =>
        isFirsts || !keys.has(member.key) ? [member] : this.overlap([]),
      ),
      trailingComma: (first.trailingComma === base.trailingComma ? second : first).trailingComma,
      foot: this.text(base.foot, first.foot, second.foot),
    };
  }

  private survivor({ base, first, second }: Versions): Member | undefined {
    if (first && second) return this.member(base, first, second);
    const only = (first ?? second)!;
    if (!base) return only;
    if (saysSame(printMember(base), printMember(only))) return undefined;
    const [old, kept] = [base.value.inside, only.value.inside];
    if (!old || old.brackets !== kept?.brackets || !HOLDERS.includes(only.key)) return this.overlap(first);
    const bare = { ...old, members: [] };
    const inside = first ? this.inside(old, kept, bare) : this.inside(old, bare, kept);
    return inside.members.length > 0 ? { ...only, value: { text: printInside(inside, this.lineEnd) } } : undefined;
  }

  private overlap<T>(kept: T): T {
    this.overlaps = true;
    return kept;
  }
}

/** Where the changes overlap, the text has those of `first`. */
export function mergeJson(base: Member, first: Member, second: Member, lineEnd: string): Merged {
  const merger = new Merger(lineEnd);
  const text = printMember(merger.member(base, first, second));
  return { text, overlaps: merger.overlaps };
}
