import type { Writer } from './writer.ts';

// A behavior is light if its turns call the runtime only under a guard. Its loop counts `work` and `moved` in locals,
// against the `room` that the budget has lent it, and hands the count over only when it does call.

/** Where the turn's transitions are counted. */
export const moved = (w: Writer): string => (w.isLight ? 'moved' : 'budget.transitions');

/** Writes something that calls the runtime. */
export function heavily(w: Writer, write: () => void): void {
  if (!w.isLight) return write();
  const { calls } = w;
  w.add(`
    room = sim.takeOver(self, room, work);
    budget.transitions = moved;
  `);
  w.isLight = false;
  write();
  w.isLight = true;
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
  if (!w.isLight || w.calls === calls) return;
  Object.assign(w, { calls, worldChanges });
  w.lines.length = length;
  heavily(w, write);
}
