import { spanInString, type Span } from '../diagnostics/span.ts';
import type { Range } from '../expression/parse.ts';
import type { State } from '../model/chart.ts';
import type { Expr, ExprBody } from '../model/expression.ts';
import { ERROR, type Type } from '../model/types.ts';
import type { Checker } from './checker.ts';
import type { Draft } from './draft.ts';
import type { Variable } from '../model/field.ts';

export interface Local {
  readonly index: number;
  readonly type: Type;
  readonly writable: boolean;
}

/** Counts the locals and the work of one formula, routine or action list. */
export interface Frame {
  size: number;
  cost: number;
  /** Levels of expression, through the formulas it calls. */
  depth: number;
}

/** Where an expression stands, and so what it may say. */
export interface Scope {
  readonly checker: Checker;
  readonly draft: Draft;
  readonly may: 'read' | 'roll' | 'act';
  /** For messages: "a formula", "a guard". */
  readonly what: string;
  readonly state?: State;
  /** The event whose fields can be read. */
  readonly event?: string;
  /** Tile values that can be read beyond those of the behavior's `needs`. */
  readonly tiles?: ReadonlyMap<string, Variable>;
  readonly locals: Map<string, Local>;
  readonly frame: Frame;
}

export function newScope(checker: Checker, draft: Draft, may: Scope['may'], what: string, state?: State): Scope {
  return { checker, draft, may, what, state, locals: new Map(), frame: { size: 0, cost: 0, depth: 0 } };
}

/** A scope whose own locals end with it. */
export const inner = <S extends Scope>(scope: S, changes: Partial<Scope> = {}): S => ({
  ...scope,
  locals: new Map(scope.locals),
  ...changes,
});

export function declareLocal(scope: Scope, name: string, type: Type, writable = false): number {
  const index = scope.frame.size++;
  scope.locals.set(name, { index, type, writable });
  return index;
}

/** The scope of one string, which knows where its characters are. */
export interface Site extends Scope {
  readonly span: Span;
  /** `checker.nesting` where the string began. */
  readonly base: number;
}

export const node = ({ start, end }: Range, type: Type, body: ExprBody): Expr => ({ ...body, type, start, end });

/** Stands for a part whose mistake has been reported. */
export const broken = (range: Range): Expr => node(range, ERROR, { op: 'literal', value: undefined });

export const spanOf = (site: Site, { start, end }: Range): Span => spanInString(site.span, start, end);

export function mistake(site: Site, range: Range, code: string, message: string): Expr {
  site.checker.reporter.error(code, message, spanOf(site, range));
  return broken(range);
}
