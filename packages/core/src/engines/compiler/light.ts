import type { Writer } from './writer.ts';

// A behavior is light if its turns call the runtime only under a guard. Its loop counts `work` and `moved` in locals,
// against the `room` that the budget has lent it, and hands the count over only when it does call.

export const LIGHT = 'work';
const HEAVY = 'budget.work';

export const isLight = (w: Writer): boolean => w.work === LIGHT;

/** Where the turn's transitions are counted. */
export const moved = (w: Writer): string => (isLight(w) ? 'moved' : 'budget.transitions');

/** Writes something that calls the runtime. */
export function heavily(w: Writer, write: () => void): void {
  if (!isLight(w)) return write();
  const { calls } = w;
  w.add(`
    room = sim.takeOver(self, room, work);
    budget.transitions = moved;
  `);
  w.work = HEAVY;
  write();
  w.work = LIGHT;
  w.calls = calls;
  w.add(`
    work = budget.work;
    moved = budget.transitions;
  `);
}

/** Writes the actions under a guard, which may call the runtime without making the whole turn heavy. */
export function seldom(w: Writer, write: () => void): void {
  const { calls, worldChanges } = w;
  const { length } = w.lines;
  write();
  if (!isLight(w) || w.calls === calls) return;
  Object.assign(w, { calls, worldChanges });
  w.lines.length = length;
  heavily(w, write);
}
