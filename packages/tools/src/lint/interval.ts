/** The numbers from `low` to `high`. An open end is not among them. */
export interface Interval {
  readonly low: number;
  readonly high: number;
  readonly lowOpen?: boolean;
  readonly highOpen?: boolean;
}

export const ANY: Interval = { low: -Infinity, high: Infinity };
export const NOT_NEGATIVE: Interval = { low: 0, high: Infinity };
export const exactly = (value: number): Interval => ({ low: value, high: value });

export function overlap(a: Interval, b: Interval): Interval | undefined {
  const low = Math.max(a.low, b.low);
  const high = Math.min(a.high, b.high);
  const lowOpen = (a.low === low && a.lowOpen) || (b.low === low && b.lowOpen);
  const highOpen = (a.high === high && a.highOpen) || (b.high === high && b.highOpen);
  return low < high || (low === high && !lowOpen && !highOpen) ? { low, high, lowOpen, highOpen } : undefined;
}

export const spanning = (values: number[]): Interval =>
  values.some(Number.isNaN) ? ANY : { low: Math.min(...values), high: Math.max(...values) };

/** Rounding never changes the order of two results, so the bounds of an operation are those of its corners. */
export function calculate(operator: string, a: Interval, b: Interval): Interval {
  if (operator === '+') return spanning([a.low + b.low, a.high + b.high]);
  if (operator === '-') return spanning([a.low - b.high, a.high - b.low]);
  const corners = (apply: (x: number, y: number) => number): Interval =>
    spanning([apply(a.low, b.low), apply(a.low, b.high), apply(a.high, b.low), apply(a.high, b.high)]);
  // Values are finite even where their range has no end.
  if (operator === '*') return corners((x, y) => (x === 0 || y === 0 ? 0 : x * y));
  if (operator === '/') return b.low > 0 || b.high < 0 ? corners((x, y) => x / y) : ANY;
  if (a.low === a.high && b.low === b.high) return spanning([a.low % b.low]);
  const most = Math.max(Math.abs(b.low), Math.abs(b.high));
  return { low: a.low < 0 ? -most : 0, high: most };
}

/** The values `x` for which `x operator value` holds. */
export function solutions(operator: string, value: number): Interval[] {
  if (operator === '==') return [exactly(value)];
  if (operator === '!=') return [...solutions('<', value), ...solutions('>', value)];
  const open = operator.length === 1;
  return [operator[0] === '<' ? { ...ANY, high: value, highOpen: open } : { ...ANY, low: value, lowOpen: open }];
}

export const showNumber = (value: number): string => String(Number(value.toPrecision(12)));

export function describeInterval({ low, high, lowOpen, highOpen }: Interval): string {
  if (low === high) return showNumber(low);
  const from = low === -Infinity ? [] : [`${lowOpen ? 'above' : 'at least'} ${showNumber(low)}`];
  const to = high === Infinity ? [] : [`${highOpen ? 'below' : 'at most'} ${showNumber(high)}`];
  return [...from, ...to].join(' and ') || 'anything';
}
