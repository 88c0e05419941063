import type { Data } from '@ethogram/core';
import type { Estimate, Sweep, SweepPoint } from '@ethogram/tools/balance';
import { formatValue } from '../../kit/format.ts';
import type { SweepJob } from './jobs.ts';

/** In full, since neighbors on an axis may differ in their last digit. */
export const formatSetting = (value: Data): string => (typeof value === 'string' ? value : JSON.stringify(value));

export const formatFigure = (value: number | null, isTest: boolean): string =>
  isTest && value !== null ? `${Math.round(100 * value)}%` : formatValue(value);

export const formatInterval = ({ low, high }: Estimate, isTest: boolean): string =>
  low === high ? '' : `${formatFigure(low, isTest)} to ${formatFigure(high, isTest)}`;

export const describeSettings = ({ factors }: Sweep, values: Data[]): string[] =>
  factors.map(({ label }, i) => `${label} ${formatSetting(values[i]!)}`);

export function describeRun(plan: Sweep, run: number): string {
  const { values, seed } = plan.runs[run]!;
  return [...describeSettings(plan, values), `seed ${seed}`].join(', ');
}

/** The run that came nearest to the mean. */
export function typicalRun({ results }: SweepJob, { runs, estimates }: SweepPoint, measure: number): number {
  const gap = (run: number) =>
    Math.abs((results[run]!.measures[measure] ?? Infinity) - (estimates[measure]!.mean ?? 0));
  return runs.reduce((best, run) => (gap(run) < gap(best) ? run : best));
}

export interface PlotProps {
  job: SweepJob;
  points: SweepPoint[];
  /** An index into the sweep's measures. */
  measure: number;
}
