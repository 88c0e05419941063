import { remembered, spend, type State } from '#toolkit';

/** A state with those around it, outermost first. */
export const lineOf: (state: State) => readonly State[] = remembered((state: State) => {
  const outer = state.parent ? lineOf(state.parent) : [];
  spend(30 + 4 * outer.length);
  return [...outer, state];
});

export function isAtOrInside(state: State, outer: State): boolean {
  spend(8);
  return lineOf(state)[lineOf(outer).length - 1] === outer;
}

/** The innermost state that holds both. */
export function commonOf(a: State, b: State): State {
  const [ofA, ofB] = [lineOf(a), lineOf(b)];
  let depth = 0;
  while (ofA[depth + 1] && ofA[depth + 1] === ofB[depth + 1]) depth++;
  spend(8 + depth);
  return ofA[depth]!;
}

/** Whether two states are never active together. */
export function exclusive(a: State, b: State): boolean {
  const common = commonOf(a, b);
  return common !== a && common !== b && common.type !== 'parallel';
}
