import type { State, Transition } from './chart.ts';

// Content's events go under "on.", so that its "*" hears them all and none of the others.

export const contentEvent = (name: string): string => `on.${name}`;
export const ruleEvent = (transition: Transition): string => `rule.${transition.index}`;
export const startEvent = (state: State | undefined): string => `start.${state?.index ?? 0}`;
export const delayEvent = (state: State, position: number): string => `after.${state.index}.${position}`;
/** Nothing handles it: it only makes XState try `always` again. */
export const SETTLE = 'settle';
