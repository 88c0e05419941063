import { LoadMeter, type Declarations, type Overrun } from '#toolkit';
import type { LintCode } from './codes.ts';
import type { Notes } from './notes.ts';

/** A part of lint that can be broken off without making another part wrong. */
export interface Pass {
  readonly codes: readonly LintCode[];
  /** How much it may take of the budget that is left, beside the passes after it. Default 1. */
  readonly weight?: number;
  run(): void;
}

/** Of `workPerLoad`, for all passes together. */
const SHARE = 0.75;

/** Runs passes in order, each until its part of the budget is spent, and says in one warning which did not finish. */
export function runPasses(passes: readonly Pass[], { limits, catalog }: Declarations, notes: Notes): void {
  let left = SHARE * limits.workPerLoad;
  let weights = passes.reduce((sum, { weight = 1 }) => sum + weight, 0);
  const unfinished: { codes: Pass['codes']; overrun: Overrun }[] = [];
  for (const pass of passes) {
    const { codes, weight = 1 } = pass;
    const budget = (left * weight) / weights;
    const meter = new LoadMeter(budget, catalog.packs);
    meter.run(
      () => pass.run(),
      (overrun) => void unfinished.push({ codes, overrun }),
    );
    left -= Math.min(budget, meter.spent);
    weights -= weight;
  }
  const last = unfinished.at(-1);
  if (!last) return;
  const codes = unfinished.flatMap((pass) => pass.codes);
  const message =
    `Lint has used its share of the limit "workPerLoad", so it may have missed warnings of these kinds: ` +
    `${codes.join(', ')}. ${last.overrun.blame}`;
  notes.insist('unfinished-lint', message, last.overrun.span);
}
