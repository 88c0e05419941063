import type { Data } from '@ethogram/core';
import type { Estimate } from '@ethogram/tools/balance';

export const formatData = (value: Data): string => (typeof value === 'string' ? value : JSON.stringify(value));

/** Three figures, or a percentage for a test. */
export function formatFigure(value: number, isTest: boolean): string {
  if (isTest) return `${Number((100 * value).toFixed(1))}%`;
  return String(Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3)));
}

/** Such as `2.4 [2.1, 2.7]`. An interval of no width is left out. */
export function formatEstimate({ mean, low, high }: Estimate, isTest: boolean): string {
  if (mean === null) return 'no value';
  const interval = low === high ? '' : ` [${formatFigure(low!, isTest)}, ${formatFigure(high!, isTest)}]`;
  return formatFigure(mean, isTest) + interval;
}
