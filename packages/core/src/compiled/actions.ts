import type { Item, Rule, Transition } from '../model/chart.ts';
import { GONE } from '../runtime/store.ts';
import { code } from './expressions.ts';
import { forEach, visit } from './sets.ts';
import type { Writer } from './writer.ts';

/** A `tick` list being written. */
export interface Ticking {
  /** The variable that says that a rule held whose target was active already. */
  readonly holding: string;
  /** Writes what happens once a rule's guard has held. */
  fire(transition: Transition): void;
}

const leaveIfGone = (w: Writer): void => w.add(`if(${w.cell('status')}>=${GONE})${w.leave};`);

/** `then` is what to do last if its guard held. */
function rule(w: Writer, { guard, actions, transition }: Rule, upheavals: number, ticking?: Ticking, then = ''): void {
  w.block(transition ? `if(!${ticking!.holding})` : '', () =>
    w.block(guard ? `if(${code(w, guard)[0]})` : '', () => {
      if (transition) ticking!.fire(transition);
      else items(w, actions, upheavals, ticking);
      w.add(then);
    }),
  );
}

/** Writes an action list. `upheavals` is the writer's count when the creature was last known to be there. */
export function items(w: Writer, list: readonly Item[], upheavals: number, ticking?: Ticking): void {
  for (const item of list) {
    if (w.upheavals !== upheavals) leaveIfGone(w);
    ({ upheavals } = w);
    if (item.is === 'action') {
      const { expr } = item.code;
      if (expr.op === 'let') w.locals[expr.index] = w.declare(expr.value.type);
      w.block('', () => code(w, item.code));
    } else if (item.is === 'rule') rule(w, item, upheavals, ticking);
    else if (item.is === 'first') {
      const label = w.name();
      w.block(`${label}:`, () => item.rules.forEach((each) => rule(w, each, upheavals, ticking, `break ${label};`)));
    } else {
      w.block('', () => {
        const set = code(w, item.set)[0]!;
        visit(w, set, item.weight);
        forEach(w, set, (slot) => {
          leaveIfGone(w);
          w.locals[item.it] = [slot];
          w.block(`if(${w.has(slot)})`, () => rule(w, item.rule, w.upheavals));
        });
      });
    }
  }
}
