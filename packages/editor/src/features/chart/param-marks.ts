import type { ChartParams } from '@ethogram/tools/view';
import type { ChartMark } from '../../chart/chart-types.ts';

/** Lights the transitions that a parameter decides on, and more faintly whatever else reads it. */
export function paramMarks({ states, transitions }: ChartParams, param: string): ChartMark[] {
  const reads = { light: 'faint', label: `Reads ${param}` } as const;
  const governed = { light: 'full', label: `Governed by ${param}` } as const;
  return [
    ...states.flatMap(({ own }, index): ChartMark[] =>
      own.includes(param) ? [{ target: { kind: 'state', index }, ...reads }] : [],
    ),
    ...transitions.flatMap(({ deciding, all }, index): ChartMark[] =>
      all.includes(param)
        ? [{ target: { kind: 'transition', index }, ...(deciding.includes(param) ? governed : reads) }]
        : [],
    ),
  ];
}
