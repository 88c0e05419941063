import type { Limits } from '#core';

export const BUDGETS = ['workPerLoad', 'workPerStep', 'worldBytes'] as const;

type Budget = (typeof BUDGETS)[number];

/** The limits that a recording keeps. */
export type Budgets = Pick<Limits, Budget>;

/** As JSON. One that is missing did not bound the run. */
export type RecordedBudgets = Partial<Budgets>;

const eachBudget = (valueOf: (name: Budget) => number): Budgets =>
  Object.fromEntries(BUDGETS.map((name) => [name, valueOf(name)])) as Budgets;

export const budgetsIn = (limits: Limits): Budgets => eachBudget((name) => limits[name]);

export const writeBudgets = (budgets: Budgets): RecordedBudgets =>
  Object.fromEntries(Object.entries(budgets).filter(([, value]) => Number.isFinite(value)));

/** Those of `given` outrank the recorded ones. */
export const readBudgets = (recorded: RecordedBudgets | undefined, given?: Partial<Limits>): Budgets =>
  eachBudget((name) => given?.[name] ?? recorded?.[name] ?? Infinity);
