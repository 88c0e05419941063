import type { Sense } from '../model/behavior.ts';
import type { ExprOf } from '../model/expression.ts';
import type { SlotList } from '../model/types.ts';
import { push } from '../runtime/scratch.ts';
import { sortByKeys } from '../runtime/senses.ts';
import type { Simulation } from '../runtime/simulation.ts';
import { arithmetic, code, isOf, placeOf, value } from './expressions.ts';
import type { Atoms, Writer } from './writer.ts';

/** How much of a sense's order its caller needs. */
export const UNRANKED = 0;
export const RANKED = 1;
const FIRST_ONLY = 2;
export type Order = typeof UNRANKED | typeof RANKED | typeof FIRST_ONLY;

function stillThere(sim: Simulation, { slots, size }: SlotList): SlotList {
  const list = sim.list();
  for (let i = 0; i < size; i++) if (sim.store.has(slots[i]!)) push(list, slots[i]!);
  return list;
}

export function forEach(w: Writer, list: string, body: (slot: string) => void): void {
  const slots = w.hold(`${list}.slots`);
  const size = w.hold(`${list}.size`);
  const i = w.name();
  w.block(`for(let ${i}=0;${i}<${size};${i}++)`, () => body(w.hold(`${slots}[${i}]`)));
}

/** A pure loop over creatures that are there. `areBodies` says that none is a member. */
function survey(w: Writer, list: string, it: number, areBodies: boolean, body: (slot: string) => void): void {
  const { places } = w;
  const remember = (slot: string) => w.meddled || w.places.set(slot, placeOf(w, slot));
  w.places = new Map(places);
  remember('s');
  forEach(w, list, (slot) => {
    w.present.add(slot);
    w.locals[it] = [slot];
    if (areBodies) {
      w.bodies.add(slot);
      remember(slot);
    }
    body(slot);
  });
  w.places = places;
}

export const visit = (w: Writer, list: string, weight: number): void =>
  w.add(`${w.call('budget.visit', `${list}.size*${weight}`)};`);

/** The body of a sense's function, whose parameter `order` is an `Order`. */
export function sense(w: Writer, { around, within, from, of, where, orderBy, it, weight }: Sense): void {
  const [x, y] = around ? code(w, around) : placeOf(w, 's');
  const [range] = within ? code(w, within) : ['Infinity'];
  const found = w.hold('scratch.list()');
  const lists = w.hold('scratch.listsUsed');
  if (from) {
    forEach(w, code(w, from)[0]!, (slot) => {
      const near = `${range}>=0&&index.inRange(${x},${y},${w.cell('body', slot)},${range})`;
      w.add(`if(${near}&&${slot}!==s&&${isOf(w, slot, of)})${w.call(push, found, slot)};`);
    });
  } else {
    const search = w.keep(`index.searchFor(${w.constant(of)})`);
    w.add(`${search}.x=${x};${search}.y=${y};${search}.range=${range};index.find(${search},s,${found});`);
  }
  visit(w, found, weight);
  if (where || orderBy.length > 0) {
    const kept = w.hold('0');
    survey(w, found, it, !from, (slot) => {
      if (where) w.add(`if(!${code(w, where)[0]})continue;`);
      w.add(`${found}.slots[${kept}++]=${slot};`);
      w.block('if(order)', () => {
        for (const key of orderBy) w.add(`scratch.keys[scratch.keysUsed++]=${w.finite(code(w, key)[0]!)};`);
      });
    });
    w.add(`${found}.size=${kept};`);
  }
  const sort = w.call(sortByKeys, 'sim', found, `${orderBy.length}`, 'center', `order===${FIRST_ONLY}`);
  w.add(
    `if(order&&${found}.size>${orderBy.length > 0 ? 0 : 1}){const center=${w.constant({ x: 0.5, y: 0.5 })};center.x=${x};center.y=${y};${sort}}`,
  );
  w.add(`scratch.listsUsed=${lists};return ${found};`);
}

export function aggregate(w: Writer, { name, set, it, body, weight, type }: ExprOf<'aggregate'>): Atoms {
  const lists = w.hold('scratch.listsUsed');
  const order = name === 'pick' ? RANKED : name !== 'first' ? UNRANKED : body ? RANKED : FIRST_ONLY;
  let list = value(w, set, order)[0]!;
  const source = set.op === 'call' && !set.owner && set.callable.is === 'sense' ? set.callable : undefined;
  if (!source && set.op !== 'members') list = w.hold(w.call(stillThere, 'sim', list));
  const size = `${list}.size`;
  let result: Atoms;
  if (!body) {
    const roll = name === 'pick' ? w.hold(`Math.floor(sim.random(s)*${size})`) : '0';
    result = [w.hold(name === 'any' ? `${size}>0` : name === 'count' ? size : `${size}>0?${list}.slots[${roll}]:-1`)];
  } else {
    visit(w, list, weight);
    result = name === 'any' ? [w.hold('false')] : name === 'first' ? [w.hold('-1')] : w.declare(type);
    survey(w, list, it, source !== undefined && !source.from, (slot) => {
      const each = value(w, body);
      if (name === 'sum' || name === 'mean') w.set(result, arithmetic(w, '+', result, each));
      else if (name === 'count') w.add(`if(${each[0]})${result[0]}++;`);
      else w.add(`if(${each[0]}){${result[0]}=${name === 'any' || slot};break}`);
    });
    if (name === 'mean') for (const axis of result) w.add(`if(${size}>0)${axis}/=${size};`);
  }
  w.add(`scratch.listsUsed=${lists};`);
  return result;
}
