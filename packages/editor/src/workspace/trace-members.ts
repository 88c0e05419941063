import { wordsOf, type Inside, type Member } from './json-parts.ts';

/** Comparing every changed member with every other holds up the page beyond this. */
const MOST_COMPARISONS = 10_000;

/** What a member is known by: its key, its `id`, or else all that it says. */
export function identityOf({ key, value }: Member): string {
  const id = value.inside?.members.find((member) => member.key === '"id"');
  return key || (id ? `id ${id.value.text}` : wordsOf(value.text).join(' '));
}

/** The share of their keys, values and comments that two members have in common. */
function likeness(these: ReadonlySet<string>, those: ReadonlySet<string>): number {
  return (2 * [...these].filter((word) => those.has(word)).length) / (these.size + those.size || 1);
}

const contentOf = ({ value }: Member) => new Set(wordsOf(value.text).filter((word) => !/^[{}[\]:]$/.test(word)));

/** In a point, a size or the rows of a map, an item is known by its place. */
function isByPlace({ brackets, members: old }: Inside, members: Member[]): boolean {
  if (brackets === '{}' || old.length !== members.length) return false;
  const texts = [old, members].map((list) => list.map(({ value }) => value.text));
  if (texts.flat().every((text) => /^[\d-]/.test(text))) return true;
  return texts.flat().every((text) => text.startsWith('"') && text.length === texts[0]![0]!.length);
}

/** For each member, the one of `base` that it was, even if it has been moved, changed or renamed. */
export function traceMembers(base: Inside, members: Member[]): (Member | undefined)[] {
  if (isByPlace(base, members)) return base.members;
  const namesakes = new Map<string, Member[]>();
  // Of several that are alike, one that has kept its place is itself.
  const unmoved = members.map((member, index) => {
    const old = base.members[index];
    return old && identityOf(old) === identityOf(member) ? old : undefined;
  });
  for (const old of base.members.filter((_, index) => !unmoved[index])) {
    const identity = identityOf(old);
    namesakes.set(identity, [...(namesakes.get(identity) ?? []), old]);
  }
  const formers = members.map((member, index) => unmoved[index] ?? namesakes.get(identityOf(member))?.shift());
  const gone = new Set([...namesakes.values()].flat());
  const claim = (index: number, old: Member | undefined) => {
    if (old && !formers[index] && gone.delete(old)) formers[index] = old;
  };

  const added = [...members.entries()].filter(([index, { value }]) => !formers[index] && value.inside);
  if (added.length * gone.size <= MOST_COMPARISONS) {
    const olds = [...gone].map((old) => ({ old, content: contentOf(old) }));
    const pairs = added.flatMap(([index, member]) => {
      const own = contentOf(member);
      return olds.map(({ old, content }) => ({ index, old, score: likeness(own, content) }));
    });
    for (const { index, old, score } of pairs.sort((a, b) => b.score - a.score)) if (score > 0.5) claim(index, old);
  }
  if (base.brackets === '{}') return formers;

  // An item that stands where another has gone is that one, rewritten.
  const next = new Map(base.members.map((old, index) => [base.members[index - 1], old]));
  for (const index of members.keys()) if (index === 0 || formers[index - 1]) claim(index, next.get(formers[index - 1]));
  return formers;
}
