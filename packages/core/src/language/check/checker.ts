import type { Reporter } from '../../base/diagnostics/reporter.ts';
import type { Span } from '../../base/diagnostics/span.ts';
import type { Limits } from '../../base/limits.ts';
import type { Catalog } from '../../packs/catalog/catalog.ts';
import type { Format } from '../../packs/schema/format.ts';
import type { State } from '../model/chart.ts';
import type { Expr } from '../model/expression.ts';
import type { Parameter, Variable } from '../model/field.ts';
import type { TypeTable } from '../model/type-table.ts';
import type { Type } from '../model/types.ts';
import type { FormOp, Vocabulary } from '../model/vocabulary.ts';
import type { SyntaxOf } from '../syntax/parse.ts';
import { Cells } from './cells.ts';
import type { DeclaredSpace } from './declared-space.ts';
import type { Draft } from './draft.ts';
import { Kinds } from './kinds.ts';

/** The checker's facet of a form. */
export interface CheckedForm {
  /** It changes something, so it can stand as an action. */
  readonly acts?: boolean;
  /** `name` is the word that was written. `first` is its first argument, if that is checked already. */
  check(site: Site, call: SyntaxOf<'call'>, name: string, first?: Expr): Expr;
}

/** What the checker is handed of the library. */
export interface LanguageTables {
  readonly format: Format;
  readonly types: TypeTable;
  readonly vocabulary: Vocabulary;
  readonly forms: Readonly<Record<FormOp, CheckedForm>>;
  readonly spaces: ReadonlyMap<string, DeclaredSpace>;
}

/** What every part of the check shares. */
export class Checker {
  readonly catalog: Catalog;
  readonly limits: Limits;
  readonly types: TypeTable;
  readonly vocabulary: Vocabulary;
  readonly forms: LanguageTables['forms'];
  readonly spaces: LanguageTables['spaces'];
  /** Replaced for each request that comes after the content is checked. */
  reporter: Reporter;
  readonly cells = new Cells();
  readonly kinds: Kinds;
  /** Behaviors by id. */
  readonly drafts = new Map<string, Draft>();
  /** What each trait declares, by its id. */
  readonly traitFields = new Map<string, ReadonlyMap<string, Parameter | Variable>>();
  /** The formulas, senses and routines being checked, outermost first. */
  readonly calling: { draft: Draft; name: string }[] = [];
  /** Levels of expression being checked, through all of those. */
  nesting = 0;

  constructor(catalog: Catalog, reporter: Reporter, limits: Limits, tables: LanguageTables) {
    this.catalog = catalog;
    this.reporter = reporter;
    this.limits = limits;
    this.types = tables.types;
    this.vocabulary = tables.vocabulary;
    this.forms = tables.forms;
    this.spaces = tables.spaces;
    this.kinds = new Kinds(this);
  }
}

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

/** The scope of one string, which knows where its characters are. */
export interface Site extends Scope {
  readonly span: Span;
  /** `checker.nesting` where the string began. */
  readonly base: number;
}
