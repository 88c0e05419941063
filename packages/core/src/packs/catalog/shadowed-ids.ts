import type { Reporter } from '../../base/diagnostics/reporter.ts';
import type { FileKind } from '../schema/kinds.ts';
import type { Entry, Registry } from './registry.ts';

/** The kinds among which a game's bare id is looked for: each alone, and those of `creatures(id)` in their order. */
const LOOKUPS: readonly (readonly FileKind[])[] = [
  ['behavior'],
  ['species'],
  ['trait'],
  ['world'],
  ['scenario'],
  ['behavior', 'species', 'trait'],
];

/** Warns of each definition that takes a bare id from one of an earlier pack, since a game then gets the later one. */
export function reportShadowedIds(registry: Registry, reporter: Reporter): void {
  for (const kinds of LOOKUPS) {
    const holders = new Map<string, Entry>();
    const losers = new Map<Entry, Entry>();
    for (const entry of registry.entries.values()) {
      if (!kinds.includes(entry.kind)) continue;
      let loser = holders.get(entry.name);
      if (loser?.pack === entry.pack) {
        const sibling = loser;
        if (kinds.indexOf(sibling.kind) < kinds.indexOf(entry.kind)) continue;
        loser = losers.get(sibling);
        losers.delete(sibling);
      }
      holders.set(entry.name, entry);
      if (loser) losers.set(entry, loser);
    }
    for (const [{ kind, name, id, pack, span }, loser] of losers) {
      const related = registry.buildsOn(pack, loser.pack);
      const remedy = related && kind === loser.kind ? `, or change "${loser.id}" with "patches"` : '';
      const message =
        `For a game or a command, the bare id "${name}" now means the ${kind} "${id}" in place of the ${loser.kind} ` +
        `"${loser.id}", since "${pack}" loads later. Give it another id${remedy}. A game can ask by full id.`;
      reporter.warning(related ? 'shadowed-id' : 'conflict', message, span, related ? [] : [loser.span]);
    }
  }
}
