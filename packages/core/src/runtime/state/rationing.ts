import type { Span } from '../../base/diagnostics/span.ts';
import { workOfFault } from '../../language/model/work.ts';
import type { Definition } from '../../packs/catalog/catalog.ts';
import type { Archetype } from './archetype.ts';
import { mostCostly, ownerOf, packOf, tally, upperHalf, type Ledger } from './blame.ts';
import { placesToBlame, type Site } from './costly-places.ts';
import { Fault } from './fault.ts';
import { ACTIVE } from './store.ts';

/**
 * What follows when a step has used up `workPerStep`. The species that spent most get a small ration for each turn
 * that is left, and the rest go on as if those had spent nothing. If the budget runs out again, everyone gets a ration.
 * Each round of rations shares half a budget, so a step counts three budgets at most.
 */
export class Rationing {
  /** Those that spent most, to be frozen when the step ends. */
  readonly culprits: number[] = [];
  /** Species whose ration would not even pay for a fault. */
  private readonly starved = new Set<Definition>();
  private readonly ledger: Ledger;
  private readonly rations = new Map<Definition, { work: number; fault: Fault }>();

  constructor(ledger: Ledger) {
    this.ledger = ledger;
  }

  rationOf(slot: number): { work: number; fault: Fault } | undefined {
    return this.rations.get(this.ownerAt(slot));
  }

  /** Finds who spent most. `slot` is in the middle of a turn that has cost `work`. Gives what the others have spent. */
  blame(slot: number, work: number, sites: ReadonlyMap<Span, Site>): number {
    const { store, archetypes } = this.ledger;
    const spenders = new Map<number, number>();
    const costs = new Map<Definition, number>();
    const turnsTaken = new Map<Archetype, number>();
    for (let each = 0; each < store.used; each++) {
      const spent = each === slot ? work : store.spent[each]!;
      if (spent === 0 || this.rationOf(each)) continue;
      spenders.set(each, spent);
      tally(turnsTaken, archetypes[store.archetype[each]!]!, 1);
      tally(costs, this.ownerAt(each), spent);
    }
    const blamed = new Set(mostCostly(costs));
    const suspects = [...spenders].filter(([each]) => blamed.has(this.ownerAt(each)));
    for (const each of upperHalf(suspects, (a, b) => store.id[b]! - store.id[a]!)) this.culprits.push(each);

    const isFirst = this.rations.size === 0;
    const heads = new Map<Definition, number>();
    for (const archetype of new Set(archetypes)) {
      const owner = ownerOf(archetype);
      if (archetype.living > 0 && (isFirst ? blamed.has(owner) : !this.rations.has(owner)))
        tally(heads, owner, archetype.living);
    }
    this.share(heads, placesToBlame(turnsTaken, costs, sites));
    for (const archetype of archetypes) {
      const owner = ownerOf(archetype);
      if (heads.has(owner) && this.rations.get(owner)!.work < workOfFault(archetype.behavior)) this.starved.add(owner);
    }
    return [...spenders].reduce(
      (total, [each, spent]) => (each === slot || this.rationOf(each) ? total : total + spent),
      0,
    );
  }

  /** Between turns, freezes those of a starved species whose turn has yet to come. */
  stopStarved(): void {
    if (this.starved.size === 0) return;
    const { store } = this.ledger;
    const waiting: number[] = [];
    for (let slot = 0; slot < store.used; slot++)
      if (store.status[slot] === ACTIVE && store.spent[slot] === 0 && this.starved.has(this.ownerAt(slot)))
        waiting.push(slot);
    this.starved.clear();
    for (const slot of waiting.sort((a, b) => store.id[a]! - store.id[b]!))
      this.ledger.fail(slot, this.rationOf(slot)!.fault);
  }

  /** Evenly among the packs, then among the species of each, then among their creatures. */
  private share(heads: Map<Definition, number>, places: ReadonlyMap<Definition, Span>): void {
    const { workPerStep } = this.ledger.limits;
    const speciesIn = new Map<string, number>();
    for (const owner of heads.keys()) tally(speciesIn, packOf(owner), 1);
    for (const [owner, count] of heads) {
      this.rations.set(owner, {
        work: workPerStep / 2 / speciesIn.size / speciesIn.get(packOf(owner))! / count,
        fault: overworked(workPerStep, owner, places.get(owner) ?? owner.doc.span),
      });
    }
  }

  private ownerAt(slot: number): Definition {
    const { store, archetypes } = this.ledger;
    return ownerOf(archetypes[store.archetype[slot]!]!);
  }
}

export const overworked = (limit: number, { id }: Definition, span?: Span): Fault =>
  new Fault(
    'limit',
    `More than ${limit} operations in one step (the limit "workPerStep"), and "${id}" spent more than its share. A profile shows on what.`,
    span,
  );
