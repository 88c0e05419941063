import type { Type } from '../model/types.ts';
import type { Kinds } from './kinds.ts';

/** Whether a value of type `from` may stand where `to` is wanted. */
export function fits(kinds: Kinds, to: Type, from: Type): boolean {
  if (to.is === 'error' || from.is === 'error') return true;
  if (to.is === 'creature' && from.is === 'null') return true;
  if (to.is === 'vector' && from.is === 'tile') return true;
  if (to.is !== from.is) return false;
  if (to.is === 'table' && from.is === 'table') return fits(kinds, to.value, from.value);
  if (to.is === 'creature' || to.is === 'set' || to.is === 'species')
    return kinds.includes(to.of, (from as typeof to).of);
  return true;
}

/** A type that both fit. */
export function either(kinds: Kinds, a: Type, b: Type): Type | undefined {
  if (a.is === 'error' || b.is === 'error') return { is: 'error' };
  const widest = { is: a.is } as Type;
  const candidates = a.is === 'string' ? [widest] : a.is === 'table' ? [a] : [a, b, widest];
  return candidates.find((type) => type.is !== 'void' && fits(kinds, type, a) && fits(kinds, type, b));
}
