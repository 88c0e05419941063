import { contentFrom, type checkPacks, type LoadOptions } from '../../api/content.ts';
import { entryOf } from '../../api/game-task.ts';
import { limitsFrom } from '../../api/limits.ts';
import { tablesOf, type Tables } from '../../api/tables.ts';
import { Reporter } from '../../base/diagnostics/reporter.ts';
import type { Limits } from '../../base/limits.ts';
import { Checker } from '../../language/check/checker.ts';
import { Collector } from '../../language/symbols/collector.ts';
import { SymbolIndex } from '../../language/symbols/symbol-index.ts';
import { standardLibrary } from '../../library/standard.ts';
import { buildCatalog } from '../../packs/catalog/build-catalog.ts';
import type { Catalog } from '../../packs/catalog/catalog.ts';
import type { PackFiles } from '../../packs/source/pack-files.ts';
import { LiveMemo } from './live-memo.ts';
import { Succession } from './succession.ts';

/**
 * Checks one version of some packs after another, and does again only the work that an edit has outdated. The packs must
 * keep their order and their manifests. What it gives is only for looking at: it cannot run, and is good until the next check.
 */
export class Rechecker {
  private readonly relies: LoadOptions['relies'];
  /** What is wrong with the option `limits`, which each check says again. */
  private readonly ofLimits = new Reporter();
  private readonly limits: Limits;
  private readonly tables: Tables;
  private readonly files = new LiveMemo();
  private readonly models: Succession;
  private readonly indexes: Succession;
  private catalog: Catalog | undefined;
  private collector: Collector | undefined;

  constructor(options: LoadOptions) {
    const limits = limitsFrom(options.limits ?? {}, this.ofLimits);
    const tables = tablesOf(standardLibrary, (options.words ?? []).map(entryOf));
    this.relies = options.relies;
    this.limits = limits;
    this.tables = tables;
    this.models = new Succession(
      (catalog, reporter, memo) => new Checker(catalog, reporter, limits, tables, undefined, memo),
    );
    this.indexes = new Succession(
      (catalog, _reporter, memo) => (this.collector = new Collector(catalog, limits, tables, memo)).checker,
    );
  }

  /** Reports what `checkPacks` would of the packs. */
  check(packs: readonly PackFiles[]): ReturnType<typeof checkPacks> {
    const checked = this.checkOnce(packs);
    if (!this.models.hasLongCalls) return checked;
    this.models.forget();
    return this.checkOnce(packs);
  }

  private checkOnce(packs: readonly PackFiles[]): ReturnType<typeof checkPacks> {
    const { limits, tables, relies } = this;
    const reporter = new Reporter();
    reporter.diagnostics.push(...this.ofLimits.diagnostics);
    return contentFrom(packs, reporter, limits, tables, relies, () => {
      this.files.begin(() => reporter.errorCount);
      this.catalog = buildCatalog(packs, reporter, limits, tables.format, this.files);
      return this.models.next(this.catalog, reporter);
    });
  }

  /**
   * The index of the packs that have just passed. It is for lint, and not for finding places: where an expression names a state,
   * a slot or an event of any creature at all, its meanings may lie in an earlier version of their file.
   */
  index(): SymbolIndex {
    const catalog = this.catalog!;
    return new SymbolIndex(catalog, this.limits, this.tables, undefined, () => {
      this.collector?.clear(catalog);
      this.indexes.next(catalog, new Reporter());
      return this.collector!;
    });
  }
}
