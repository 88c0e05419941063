import { spend } from '../../base/diagnostics/load-meter.ts';
import type { Doc } from './doc.ts';

/**
 * What a patch does at one place. `merge` and `edit-list` leave the rest to the places below. `add` brings in an item,
 * and `insert` takes a position among its neighbors.
 */
export type Action = 'set' | 'delete' | 'merge' | 'plus' | 'times' | 'edit-list' | 'add' | 'insert';

export interface Edit {
  readonly action: Action;
  /** As the patch wrote it. */
  readonly doc: Doc;
}

/** A key of a definition, an item of a list or a position in one, with every edit made there in load order. */
export class Place {
  readonly edits: Edit[] = [];
  readonly below = new Map<string, Place>();
  /** The pack whose patch made what is here. */
  madeBy: string | undefined;
  /** Whether it is a position that has no effect. */
  unordered = false;

  /** Names that start with `$` stand for items and positions. No key does, as it would be an operator. */
  at(name: string): Place {
    if (!this.below.has(name)) {
      spend(200 + name.length);
      this.below.set(name, new Place());
    }
    return this.below.get(name)!;
  }

  note(action: Action, doc: Doc): void {
    spend(40);
    this.edits.push({ action, doc });
  }
}
