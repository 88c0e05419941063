import type { Data } from '@ethogram/core';
import type { Estimate, RunResult, Sweep, SweepPoint } from '@ethogram/tools/balance';
import { formatTable, plural } from '../shared/terminal.ts';
import { formatData, formatEstimate } from './figures.ts';

type Results = readonly (RunResult | undefined)[];

const WIDTH = 120;
const MOST_POINTS_SHOWN = 200;
const FIGURES = ['runs', 'mean', 'low', 'high', 'deviation'] as const satisfies (keyof Estimate)[];

/** A spreadsheet would run text that starts like a formula, so that gets an apostrophe. */
function csvCell(value: Data): string {
  if (typeof value === 'number' || typeof value === 'boolean' || value === null) return String(value ?? '');
  const text = formatData(value).replace(/^(?=\s*[=+\-@]|[\t\r])/, "'");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

const csv = (rows: Data[][]): string => rows.map((row) => `${row.map(csvCell).join(',')}\n`).join('');
const labelsOf = ({ factors }: Sweep) => factors.map(({ label }) => label);
const namesOf = ({ measures }: Sweep) => measures.map(({ name }) => name);
const byName = <T>(names: string[], values: readonly T[]) =>
  Object.fromEntries(names.map((name, i) => [name, values[i]]));

const finishedRuns = (sweep: Sweep, results: Results) =>
  sweep.runs.flatMap((run, i) => (results[i] ? [{ run: i + 1, ...run, ...results[i] }] : []));

/** Columns that every row has, so no measure may be named like one. */
export const FIXED_COLUMNS = ['run', 'seed', 'faults', 'hash'];

export const rowsAsCsv = (sweep: Sweep, results: Results): string =>
  csv([
    ['run', ...labelsOf(sweep), 'seed', ...namesOf(sweep), 'faults', 'hash'],
    ...finishedRuns(sweep, results).map((row) => [
      row.run,
      ...row.values,
      row.seed,
      ...row.measures,
      row.faults,
      row.hash,
    ]),
  ]);

export const summaryAsCsv = (sweep: Sweep, points: SweepPoint[]): string =>
  csv([
    [...labelsOf(sweep), 'measure', ...FIGURES],
    ...points.flatMap(({ values, estimates }) =>
      estimates.map((estimate, i) => [...values, sweep.measures[i]!.name, ...FIGURES.map((key) => estimate[key])]),
    ),
  ]);

export const summaryAsData = (sweep: Sweep, points: SweepPoint[]) =>
  points.map(({ values, estimates }) => ({
    params: byName(labelsOf(sweep), values),
    measures: byName(namesOf(sweep), estimates),
  }));

export function sweepAsJson(sweep: Sweep, results: Results, points: SweepPoint[], error?: string): string {
  const rows = finishedRuns(sweep, results).map(({ run, values, seed, measures, ...rest }) => ({
    run,
    params: byName(labelsOf(sweep), values),
    seed,
    measures: byName(namesOf(sweep), measures),
    ...rest,
  }));
  return `${JSON.stringify({ world: sweep.world, ticks: sweep.ticks, rows, summary: summaryAsData(sweep, points), error })}\n`;
}

/** Columns that do not fit go into further tables, each of which repeats the first `fixed`. */
function wrapped(columns: string[][], fixed: number): string[] {
  const widthOf = (some: string[][]) =>
    some.reduce((sum, cells) => sum + 2 + Math.max(...cells.map((cell) => cell.length)), 0);
  const tables: string[][][] = [];
  for (const column of columns.slice(fixed)) {
    const last = tables.at(-1);
    if (last && widthOf([...last, column]) <= WIDTH) last.push(column);
    else tables.push([...columns.slice(0, fixed), column]);
  }
  return tables.map((table) => {
    const [heading, ...rows] = transposed(table);
    return formatTable(heading!, rows);
  });
}

const transposed = (lines: string[][]): string[][] => lines[0]!.map((_, i) => lines.map((line) => line[i]!));

/** For people. The longer of settings and measures runs down the page. */
export function formatSummary(sweep: Sweep, points: SweepPoint[]): string {
  const runs = points.reduce((sum, point) => sum + point.runs.length, 0);
  const title = `${plural(runs, 'run')} of ${plural(sweep.ticks, 'step')}. Means, with 95% confidence intervals:`;
  const shown = points.slice(0, MOST_POINTS_SHOWN);
  const lines = [
    [...labelsOf(sweep), ...namesOf(sweep)],
    ...shown.map(({ values, estimates }) => [
      ...values.map(formatData),
      ...estimates.map((estimate, i) => formatEstimate(estimate, sweep.measures[i]!.isTest)),
    ]),
  ];
  const tables =
    sweep.measures.length > Math.max(3, shown.length)
      ? wrapped(lines, 1)
      : wrapped(transposed(lines), sweep.factors.length);
  const more = points.length - shown.length;
  return [
    title,
    ...tables,
    ...(more > 0 ? [`--summary FILE also gives the other ${plural(more, 'setting')}.`] : []),
  ].join('\n\n');
}
