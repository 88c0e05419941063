import { toSteps } from '../model/duration.ts';
import type { Parameter, Variable } from '../model/field.ts';
import { maxAt, minAt, paramAt } from '../runtime/breed.ts';
import { readVar, readWorld as readFromWorld, writeVar } from '../runtime/values.ts';
import { isPair, type Atoms, type Writer } from './writer.ts';
import { formulaFor } from '../model/needs.ts';

// The generated forms of what runtime/values.ts does.

export const timeOf = ({ step }: Writer, steps: string): string => `(${steps})*${step.numerator}/${step.denominator}`;

export function decoded(w: Writer, { type, timer }: Variable, stored: string): string {
  return w.hold(type.is === 'boolean' ? `${stored}!==0` : timer ? timeOf(w, `Math.max(0,${stored}-tick)`) : stored);
}

/** `min` and `max` are finite, so that one test passes the usual value. */
export function encoded(w: Writer, { type, timer }: Variable, value: string, min: string, max: string): string {
  if (type.is === 'boolean') return `${value}?1:0`;
  const held = w.hold(value);
  w.block(`if(!(${held}>=${min}&&${held}<=${max}))`, () => w.set([w.finite(held)], [`${held}<${min}?${min}:${max}`]));
  return timer ? `tick+${w.constant(toSteps)}(${held},${w.constant(w.step)})` : held;
}

export function read(w: Writer, field: Parameter | Variable, slot: string): Atoms {
  const { type } = field;
  const { index } = field.cell;
  if (field.is === 'param') {
    const breed = `sim.breeds[${w.cell('breed', slot)}]`;
    const number = slot === 's' ? w.own(paramAt(index)) : `${breed}.numbers[${paramAt(index)}]`;
    return w.unpack(
      type,
      type.is === 'number' ? number : type.is === 'boolean' ? `${number}!==0` : `${breed}.params[${index}]`,
    );
  }
  if (type.is === 'string' || type.is === 'species') return [w.hold(w.cell(`texts[${index}]`, slot))];
  const stored = w.cell(`numbers[${index}]`, slot);
  if (isPair(type)) return [w.hold(stored), w.hold(w.cell(`numbers[${index + 1}]`, slot))];
  if (type.is === 'creature') return [w.hold(`store.slotOf(${stored})`)];
  // Another's timer is told in its own unit.
  if (field.timer && slot !== 's') return [w.hold(w.call(readVar, 'sim', slot, w.constant(field)))];
  return [decoded(w, field, stored)];
}

export function write(w: Writer, field: Variable, slot: string, value: Atoms): void {
  const { type } = field;
  const { index } = field.cell;
  const [x, y] = value as [string, string];
  if (slot !== 's' || type.is === 'string' || type.is === 'species')
    return w.add(`${w.call(writeVar, 'sim', slot, w.constant(field.name), w.pack(value))};`);
  const stored = w.cell(`numbers[${index}]`);
  if (isPair(type)) w.set([w.cell(`numbers[${index + 1}]`), stored], [w.finite(y), w.finite(x)]);
  else if (type.is === 'creature') w.set([stored], [`store.handleOf(${x})`]);
  else w.set([stored], [encoded(w, field, x, w.own(minAt(index)), w.own(maxAt(index)))]);
}

export function readWorld(w: Writer, need: Variable): Atoms {
  const { params, vars } = w.sim.plan.profile;
  const field = params.get(need.name) ?? vars.get(need.name);
  if (field) return read(w, field, '0');
  if (!formulaFor(w.sim.plan, need)) return w.unpack(need.type, w.constant(need.initial));
  const result = w.unpack(need.type, w.call(readFromWorld, 'sim', w.constant(need)));
  if (w.meddled) w.upheaval();
  return result;
}

/** Where a tile keeps a value, if the world has that value. Faults off the map. */
export function tileCell(w: Writer, need: Variable, [x, y]: Atoms): [Variable, string] | undefined {
  const variable = w.sim.plan.space.values?.get(need.name);
  if (!variable) return undefined;
  const tile = w.hold(`space.map.at(${x},${y})`);
  w.check(`${tile}<0`, `space.tileIndex({x:${x},y:${y}})`);
  return [variable, `${w.keep(`space.tileValues(${w.constant(need.name)})`)}[${tile}]`];
}

export function readTile(w: Writer, need: Variable, tile: Atoms): Atoms {
  const cell = tileCell(w, need, tile);
  return cell ? [decoded(w, ...cell)] : w.unpack(need.type, w.constant(need.initial));
}
