import { TRIFLE } from '../../language/model/work.ts';
import type { Writer } from './writer.ts';

// A behavior is light if its turns call the runtime only under a guard. Its loop counts `work` and `moved` in locals,
// against the `room` that the budget has lent it, and hands the count over only when it does call.

const RESUME_COUNT = `
  work = budget.work;
  moved = budget.transitions;
`;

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
  Object.assign(w, { isLight: false, hasHandedOver: true });
  write();
  Object.assign(w, { isLight: true, hasHandedOver: false, calls });
  w.add(RESUME_COUNT);
}

/** Leaves a block that was opened before any `heavily`. */
export function jumpOut(w: Writer, label: string): void {
  if (w.hasHandedOver) w.add(RESUME_COUNT);
  w.add(`break ${label};`);
}

/** The generated form of `Budget.spendIfLarge`. It leaves a light turn light. */
export function spendIfLarge(w: Writer, work: string): void {
  w.when(`${work} > ${TRIFLE}`, () => heavily(w, () => w.add(`${w.call('budget.spend', work)};`)));
}

/** Writes the actions under a guard, which may call the runtime without making the whole turn heavy. */
export function seldom(w: Writer, write: () => void): void {
  const { calls } = w;
  const takeBack = w.checkpoint();
  write();
  if (!w.isLight || w.calls === calls) return;
  takeBack();
  heavily(w, write);
}
