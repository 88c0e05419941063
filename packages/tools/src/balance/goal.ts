import { parse } from '#toolkit';
import type { Estimate } from './statistics.ts';

/** Bounds on the mean of a measure over the seeds. */
export interface Goal {
  text: string;
  /** The name of its measure. */
  measure: string;
  low?: number;
  high?: number;
  /** The bound itself is not enough. */
  strict?: boolean;
}

const NUMBER = String.raw`[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?%?`;
const BETWEEN = new RegExp(String.raw`^(.*\S)\s+between\s+(${NUMBER})\s+and\s+(${NUMBER})$`, 'is');
const BOUND = new RegExp(String.raw`^(.*[^<>=!\s])\s*(<=|>=|==|<|>)\s*(${NUMBER})$`, 'is');
const SHARE =
  /^(.*\S)\s+in\s+(?:(?:at least\s+)?(\d+(?:\.\d+)?)\s*%(?:\s+of\s+(?:the\s+)?(?:runs|seeds))?|every run|all runs)$/is;
const FORMS = 'Write "MEASURE between 2 and 3", "MEASURE >= 5", or "MEASURE > 0 in 90% of runs".';

const numberOf = (text: string) => (text.endsWith('%') ? Number(text.slice(0, -1)) / 100 : Number(text));

/** Whether a comparison at the end of the text would bind to a part of it only, as in `a > 1 && b > 2`. */
function isCompound(text: string): boolean {
  try {
    const syntax = parse(`${text} > 0`, 100);
    return syntax.is !== 'binary' || syntax.operator !== '>' || /^[^()]*[<>]/.test(text);
  } catch {
    // The check of the measure says what is wrong with it.
    return false;
  }
}

function parseBounds(text: string): Omit<Goal, 'text'> | undefined {
  const [, ranged, from, to] = BETWEEN.exec(text) ?? [];
  if (ranged) {
    const [low, high] = [numberOf(from!), numberOf(to!)];
    if (low > high) throw new Error(`In "${text}": Put the lower number first.`);
    return { measure: ranged, low, high };
  }
  const [, measure, sign = '', bound = ''] = BOUND.exec(text) ?? [];
  if (!measure || isCompound(measure)) return undefined;
  const [low, high] = ['<', '>'].map((other) => (sign.includes(other) ? undefined : numberOf(bound)));
  return { measure, low, high, strict: sign.length === 1 };
}

/** `isShare` says that its measure must be a test. Throws an `Error` in words. */
export function parseGoal(written: string): Goal & { isShare: boolean } {
  const text = written.trim();
  if (text.length > 1000) throw new Error('A goal may have at most 1,000 characters.');
  const [comma] = /\d+,\d+(?=%?(?:\s+(?:and|in|of)\s[^()]*)?$)/.exec(text) ?? [];
  if (comma)
    throw new Error(`In "${text}": Write ${comma} with a decimal point, or with no comma if it marks thousands.`);
  const [, test, percent = '100'] = SHARE.exec(text) ?? [];
  const bounds = parseBounds(test ?? text);
  if (test) {
    if (Number(percent) > 100) throw new Error(`In "${text}": A share of the runs is at most 100%.`);
    const { measure: inner, low, high } = bounds ?? {};
    const measure = bounds && BETWEEN.test(test) ? `(${inner}) >= ${low} && (${inner}) <= ${high}` : undefined;
    const plain = test.replace(/[\d.]+%$/, (share) => String(numberOf(share)));
    return { text, measure: measure ?? plain, low: Number(percent) / 100, isShare: true };
  }
  if (!bounds) throw new Error(`"${text}" is not a goal. ${FORMS} Give each goal by itself.`);
  return { text, ...bounds, isShare: false };
}

/** How far a value is outside a goal's bounds, when they are drawn in by `margin`. */
export const gapOf = ({ low = -Infinity, high = Infinity }: Goal, value: number, margin = 0): number =>
  Math.max(0, low + margin - value, value - (high - margin));

export function isMet(goal: Goal, value: number | null): boolean {
  if (value === null) return false;
  return goal.strict ? gapOf(goal, value) === 0 && value !== (goal.low ?? goal.high) : gapOf(goal, value) < 1e-12;
}

/** The least that a goal which is not met misses by. */
export const UNMET = 0.01;

/**
 * 0 if a goal is met with a standard error to spare, so that other seeds are likely to meet it too. Otherwise the gap,
 * as a share of the goal's own size, so that goals in different units can be added up.
 */
export function missOf(goal: Goal, { mean, deviation, runs }: Estimate): number {
  if (mean === null) return 1e6;
  const { low = -Infinity, high = Infinity } = goal;
  const margin = Math.min((deviation ?? 0) / Math.sqrt(runs), 0.35 * (high - low));
  const size = Math.max(Math.abs(goal.low ?? 0), Math.abs(goal.high ?? 0)) || 1;
  // Any value that meets the goal comes before any that does not.
  const spare = Math.min(gapOf(goal, mean, margin), margin) / size;
  return isMet(goal, mean) ? (UNMET * spare) / (1 + spare) / 100 : UNMET + gapOf(goal, mean) / size;
}
