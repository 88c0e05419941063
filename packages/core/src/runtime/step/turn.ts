import type { State } from '../../language/model/chart.ts';

export type TickList = 'tick' | 'lateTick';

/** The parts of a turn. The interpreter carries each out as it is called, and the compiler writes the code for it. */
export interface TurnParts {
  deliverEvents(): void;
  /** Runs a state's `tick`, unless the state was entered in this phase, and then `inside`, unless a rule has fired. */
  tick(state: State, inside: () => void): void;
  /** Tries the `always` transitions of the active states. */
  settle(): void;
  lateTick(state: State): void;
  /** In file order, and only while the creature still acts. Those with no such list at or below them may be passed over. */
  forActiveChildren(state: State, list: TickList, visit: (child: State) => void): void;
}

/** The phases of one creature's turn, in their order. */
export function takeTurn(root: State, parts: TurnParts): void {
  const tick = (state: State): void => parts.tick(state, () => parts.forActiveChildren(state, 'tick', tick));
  const lateTick = (state: State): void => {
    parts.lateTick(state);
    parts.forActiveChildren(state, 'lateTick', lateTick);
  };
  parts.deliverEvents();
  tick(root);
  parts.settle();
  lateTick(root);
}
