/** Seconds as a fraction, so that a count of steps converts to time with one rounding. */
export interface Duration {
  readonly numerator: number;
  readonly denominator: number;
}

export const SECONDS_IN = { ms: 0.001, s: 1, min: 60, h: 3600, d: 86_400 } as const;

/** Reads "100ms", "1.5h", "3d" or "60Hz". */
export function parseDuration(text: string): Duration | undefined {
  const match = /^(\d{0,9})(?:\.(\d{1,6}))? ?(ms|s|min|h|d|Hz)$/.exec(text.trim());
  if (!match || !(match[1] || match[2])) return undefined;
  const [, whole, fraction = '', unit] = match;
  const digits = Number(whole + fraction);
  const scale = Number(`1e${fraction.length}`);
  if (unit === 'Hz') return digits > 0 ? { numerator: scale, denominator: digits } : undefined;
  if (unit === 'ms') return { numerator: digits, denominator: scale * 1000 };
  return { numerator: digits * SECONDS_IN[unit as keyof typeof SECONDS_IN], denominator: scale };
}

/** A step's length in a unit of `unit` seconds. */
export function inUnit({ numerator, denominator }: Duration, unit: number): Duration {
  return unit < 1
    ? { numerator: numerator * Math.round(1 / unit), denominator }
    : { numerator, denominator: denominator * unit };
}

export const toTime = (steps: number, step: Duration): number => (steps * step.numerator) / step.denominator;

/** Steps are 32-bit, so a longer wait is as good as for ever. */
const LONGEST = 2 ** 30;

/** Rounds up, but not for the sake of a rounding error: 0.3 s is 3 steps of 0.1 s. */
export function toSteps(time: number, step: Duration): number {
  const steps = (time * step.denominator) / step.numerator;
  return steps <= 0 ? 0 : Math.min(LONGEST, Math.ceil(steps * (1 - 1e-12)));
}
