import { push } from '../../runtime/state/scratch.ts';
import { word, type Word } from '../define/word.ts';

export const slotWords: Word[] = [
  word({
    name: 'isFree',
    description: 'Whether a slot has room, or this creature already holds it. It is false if the owner is gone.',
    args: ['on: creature', 'slot: string'],
    returns: 'boolean',
    work: 12,
    namesSlot: true,
    run: (sim, self, on, slot) => sim.claims.isFree(self, on, slot),
  }),
  word({
    name: 'holders',
    description: 'The holders of a slot in order of id, which can include this creature.',
    args: ['on: creature', 'slot: string'],
    returns: 'set',
    work: 20,
    namesSlot: true,
    run(sim, _self, on, slot) {
      const count = sim.claims.countOf(on, slot);
      sim.budget.spend(4 * count * (33 - Math.clz32(count)));
      const found = sim.list();
      if (count > 0) for (const holder of sim.claims.holdersOf(on, slot)) push(found, holder);
      return found;
    },
  }),
];
