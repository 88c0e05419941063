import { isInside, type State } from '#toolkit';

export const isAtOrInside = (state: State, outer: State): boolean => state === outer || isInside(state, outer);

/** A state with those around it, outermost first. */
export const lineOf = (state: State): State[] => [...(state.parent ? lineOf(state.parent) : []), state];

/** The innermost state that holds both. */
export const commonOf = (a: State, b: State): State => lineOf(a).findLast((outer) => isAtOrInside(b, outer))!;

/** Whether two states are never active together. */
export function exclusive(a: State, b: State): boolean {
  const common = commonOf(a, b);
  return common !== a && common !== b && common.type !== 'parallel';
}
