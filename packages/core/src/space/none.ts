import { finite } from '../runtime/fault.ts';
import type { SpacePlan } from './space.ts';

/** Brains only. Every creature is at the origin until the game places it, which it may do so that senses have ranges. */
export const noSpace: SpacePlan = {
  type: 'none',
  checkPlacement(entry, reporter) {
    const territory = entry.get('territory');
    if (territory) reporter.error('wrong-space', 'A territory needs a space of tiles.', territory.keySpan);
  },
  create: (sim) => ({
    type: 'none',
    width: Infinity,
    height: Infinity,
    wrap: false,
    manhattan: false,
    admit(slot, { at }) {
      sim.store.x[slot] = finite(at?.x ?? 0);
      sim.store.y[slot] = finite(at?.y ?? 0);
      return undefined;
    },
    place: (slot, at) => sim.index.move(slot, finite(at.x), finite(at.y)),
    stop() {},
  }),
};
