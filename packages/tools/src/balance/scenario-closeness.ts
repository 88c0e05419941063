import type { Reading } from '../debug/term.ts';

/** How far a condition was from holding. Of two, the one that is lower in the first place where they differ is closer. */
export type Distance = readonly number[];

export function compareDistances(a: Distance, b: Distance): number {
  return a.map((part, i) => part - b[i]!).find((gap) => gap !== 0) ?? 0;
}

/** What has to hold together for a condition to hold: the sides of `&&`, followed into formulas and temporaries. */
export function clausesOf(reading: Reading): Reading[] {
  const { expr, parts } = reading;
  if (expr.op === 'logical' && expr.operator === '&&' && parts.length > 0) return parts.flatMap(clausesOf);
  const isNamed = expr.op === 'local' || (expr.op === 'call' && !expr.owner && expr.callable.is === 'formula');
  const body = isNamed ? parts.at(-1) : undefined;
  return body && (expr.op === 'local' || body.code !== reading.code) ? clausesOf(body) : [reading];
}

/** For a clause that does not come out as `wanted`. Clauses with no numbers to go by are all as far. */
function gapOf({ expr, parts, roll }: Reading, wanted = true): number {
  if (roll?.odds !== undefined) return wanted ? 1 - roll.odds : roll.odds;
  const gaps = (want: boolean) => parts.filter(({ value }) => value !== want).map((part) => gapOf(part, want));
  if (expr.op === 'not') return gaps(!wanted)[0] ?? 1;
  if (expr.op === 'logical' && expr.operator !== '??')
    return (expr.operator === '||') === wanted ? Math.min(1, ...gaps(wanted)) : Math.max(0, ...gaps(wanted));
  const last = parts.at(-1);
  if (expr.op === 'call' && last?.expr.type.is === 'boolean') return gapOf(last, wanted);
  const [a, b] = parts.map(({ value }) => value);
  if (expr.op !== 'binary' || expr.left.type.is !== 'number' || typeof a !== 'number' || typeof b !== 'number')
    return 1;
  return 1 - 1 / (1 + Math.abs(a - b));
}

/**
 * Of a condition that was false. What counts first is how far it got through its clauses, as they are written: one that
 * fails at `love > 0` has not begun, however little is missing. Then come how many clauses fail, and by how much.
 */
export function distanceOf(reading: Reading): [unpassed: number, failing: number, gap: number] {
  const clauses = clausesOf(reading);
  const failing = clauses.filter(({ value }) => value !== true);
  const [first] = failing;
  if (!first) return [0, 0, 0];
  return [1 - clauses.indexOf(first) / clauses.length, failing.length, gapOf(first)];
}
