import type { Model } from '../model/model.ts';
import type { Change, SaveFile } from './save.ts';

/** Gathers what had to change, one entry for each cause. */
export class Changes {
  private readonly byMessage = new Map<string, { code: string; creatures: Set<number> }>();
  private readonly missingPacks = new Map<string, string>();

  constructor(model: Model, save: Pick<SaveFile, 'packs'>) {
    for (const { id, version } of save.packs) {
      if (model.catalog.packs.some((pack) => pack.id === id)) continue;
      this.missingPacks.set(
        id,
        `The pack "${id}" ${version} is no longer loaded. Its creatures, and all else that came from it, were left out.`,
      );
      this.add('pack-removed', this.missingPacks.get(id)!);
    }
  }

  add(code: string, message: string, creature?: number): void {
    if (!this.byMessage.has(message)) this.byMessage.set(message, { code, creatures: new Set() });
    if (creature) this.byMessage.get(message)!.creatures.add(creature);
  }

  /** For something with an id that is not there: if its whole pack is gone, that is the one report. */
  addMissing(id: string, code: string, message: string, creature?: number): void {
    this.add(code, this.missingPacks.get(id.slice(id.indexOf('/') + 1, id.indexOf(':'))) ?? message, creature);
  }

  list(): Change[] {
    return Array.from(this.byMessage, ([message, { code, creatures }]) => ({
      code,
      message,
      creatures: [...creatures],
    }));
  }
}
