import type { Catalog } from '../catalog/catalog.ts';
import type { Reporter } from '../diagnostics/reporter.ts';
import type { Limits } from '../limits.ts';
import type { Parameter, Variable } from '../model/field.ts';
import type { Vocabulary } from '../words/vocabulary.ts';
import { Cells } from './cells.ts';
import type { Draft } from './draft.ts';
import { Kinds } from './kinds.ts';

/** What every part of the check shares. */
export class Checker {
  readonly catalog: Catalog;
  readonly limits: Limits;
  readonly vocabulary: Vocabulary;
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

  constructor(catalog: Catalog, reporter: Reporter, limits: Limits, vocabulary: Vocabulary) {
    this.catalog = catalog;
    this.reporter = reporter;
    this.limits = limits;
    this.vocabulary = vocabulary;
    this.kinds = new Kinds(this);
  }
}
