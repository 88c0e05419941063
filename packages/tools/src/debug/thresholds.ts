import { locate, nodesOf, type Code, type Expr, type Handle, type Location, type WorldProbe } from '#toolkit';
import { guardsOf } from './chart-queries.ts';

/** A constant that a guard compares a variable with. */
export interface Threshold {
  variable: string;
  /** Missing where the guard has a plain number. */
  param?: string;
  value: number;
  at: Location;
}

/** Looks through every guard, and the formulas that it calls. */
export function thresholdsOf(probe: WorldProbe, creature: Handle): Threshold[] {
  const found = new Map<string, Threshold>();
  const seen = new Set<Code>();
  const compare = (one: Expr, other: Expr, code: Code) => {
    if (one.op !== 'var' || one.owner) return;
    const param = other.op === 'param' && !other.owner ? other.field : undefined;
    const value = param ? probe.valueOf(creature, param) : other.op === 'literal' ? other.value : undefined;
    const key = `${one.field.name} ${param?.name ?? (value as number)}`;
    if (typeof value === 'number' && !found.has(key))
      found.set(key, { variable: one.field.name, ...(param && { param: param.name }), value, at: locate(code.span) });
  };
  const read = (code: Code): void => {
    if (seen.has(code)) return;
    seen.add(code);
    for (const expr of nodesOf(code.expr)) {
      if (expr.op === 'binary' && expr.type.is === 'boolean' && expr.left.type.is === 'number') {
        compare(expr.left, expr.right, code);
        compare(expr.right, expr.left, code);
      }
      if (expr.op === 'call' && !expr.owner && expr.callable.is === 'formula') read(expr.callable.value);
    }
  };
  probe.profileOf(creature).behavior.chart.states.flatMap(guardsOf).forEach(read);
  return [...found.values()];
}
