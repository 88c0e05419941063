import { placeOf } from '../../engines/compiler/operations.ts';
import type { Atoms } from '../../engines/compiler/source-builder.ts';
import type { Writer } from '../../engines/compiler/writer.ts';

// The generated forms of the spatial index's measures.

export const inlineLength = (x: string, y: string): string => `Math.sqrt(${x} * ${x} + ${y} * ${y})`;

/** From one place to another, the short way round. Given one place, it is from the creature. */
export function inlineOffset(w: Writer, ...ends: string[]): [string, string] {
  const { wrap, width, height } = w.sim.space;
  const [x, y, toX, toY] = ends.length > 2 ? ends : [...placeOf(w, 'self'), ...ends];
  const along = (gap: string, size: number, role: string) => {
    const d = w.hold(gap, role);
    return wrap ? w.hold(`${d} * 2 > ${size} ? ${d} - ${size} : ${d} * 2 < -${size} ? ${d} + ${size} : ${d}`, role) : d;
  };
  return [along(`${toX} - ${x}`, width, 'dx'), along(`${toY} - ${y}`, height, 'dy')];
}

export function inlineDistance(w: Writer, ...ends: string[]): Atoms {
  const [dx, dy] = inlineOffset(w, ...ends);
  return [w.sim.space.manhattan ? `Math.abs(${dx}) + Math.abs(${dy})` : inlineLength(dx, dy)];
}

/** Of length 1, or zero. */
export function inlineUnit(w: Writer, x: string, y: string): Atoms {
  const length = w.hold(`${inlineLength(x, y)} || 1`, 'length');
  return [`${x} / ${length}`, `${y} / ${length}`];
}
