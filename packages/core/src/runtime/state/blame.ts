import type { Limits } from '../../base/limits.ts';
import type { Definition } from '../../packs/catalog/catalog.ts';
import type { Archetype } from './archetype.ts';
import type { Store } from './store.ts';

/** The part of a world in which the budgets look for who spent what. */
export interface Ledger {
  readonly store: Store;
  readonly archetypes: readonly Archetype[];
  readonly limits: Limits;
  /** Freezes a creature. */
  fail(slot: number, error: unknown): void;
}

/** Whom a creature's cost is put down to: its species, or else its herd's behavior or the world. */
export const ownerOf = ({ profile }: Archetype): Definition => (profile.species ?? profile.behavior).definition;

export const packOf = ({ id }: Definition): string => id.slice(0, id.indexOf(':'));

export function tally<K>(totals: Map<K, number>, key: K, amount: number): void {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}

/** The fewest entries that hold half of the whole, largest first. `order` settles ties. */
export function upperHalf<K>(amounts: Iterable<[K, number]>, order: (a: K, b: K) => number): K[] {
  const ranked = [...amounts].sort(([a, these], [b, those]) => those - these || order(a, b));
  let left = ranked.reduce((whole, [, amount]) => whole + amount, 0) / 2;
  const taken: K[] = [];
  for (const [key, amount] of ranked) {
    taken.push(key);
    if ((left -= amount) <= 0) break;
  }
  return taken;
}

const inOrder = (a: string, b: string): number => (a < b ? -1 : +(a > b));

/** In the pack that has most, the species that have most. Packs come first, so that one cannot hide among many species. */
export function mostCostly(costs: ReadonlyMap<Definition, number>): Definition[] {
  const byPack = new Map<string, number>();
  for (const [owner, cost] of costs) tally(byPack, packOf(owner), cost);
  const [pack] = upperHalf(byPack, inOrder);
  return upperHalf(
    [...costs].filter(([owner]) => packOf(owner) === pack),
    (a, b) => inOrder(a.id, b.id),
  );
}
