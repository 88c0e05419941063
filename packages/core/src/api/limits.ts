import { isRecord } from '../base/data.ts';
import type { Reporter } from '../base/diagnostics/reporter.ts';
import { shown } from '../base/diagnostics/shown.ts';
import { FROM_GAME } from '../base/diagnostics/span.ts';
import { defaultLimits, type Limits } from '../base/limits.ts';

const BUDGETS = ['workPerLoad', 'workPerStep', 'worldBytes'];

export const isLimit = (key: string): boolean => Object.hasOwn(defaultLimits, key);

function problemWith(key: string, value: unknown): string | undefined {
  if (BUDGETS.includes(key))
    return typeof value === 'number' && value > 0
      ? undefined
      : `The limit "${key}" should be a number above 0, not ${shown(value)}, so its default applies.`;
  const isWrong = isLimit(key) && (typeof value !== 'number' || Number.isNaN(value));
  return isWrong ? `The limit "${key}" should be a number, not ${shown(value)}.` : undefined;
}

/** The option `limits` over the defaults, with a warning of what is not as it should be. */
export function limitsFrom(given: Partial<Limits>, reporter: Reporter): Limits {
  const entries = Object.entries(given);
  const problems = isRecord(given as unknown)
    ? entries.flatMap(([key, value]) => problemWith(key, value) ?? [])
    : [`"limits" should be an object, with numbers by name, not ${shown(given)}.`];
  if (problems.length > 0) reporter.warning('wrong-type', problems.join(' '), FROM_GAME);
  const applied = entries.filter(([key, value]) => !BUDGETS.includes(key) || !problemWith(key, value));
  return { ...defaultLimits, ...Object.fromEntries(applied) };
}
