import type { Coverage } from '@ethogram/tools/balance';
import type { ChartInfo } from '@ethogram/tools/view';
import { useEffect } from 'react';
import { setChartMarks } from '../../chart/chart-extensions.ts';
import type { ChartMark, ChartTarget } from '../../chart/chart-types.ts';
import { useSession, useWorkspace } from '../../session/context.ts';
import { isCurrent, useResults } from './results-store.ts';

const mark = (target: ChartTarget, covered: boolean): ChartMark =>
  covered
    ? { target, shade: 'covered', label: 'Reached by a scenario' }
    : { target, shade: 'uncovered', label: 'Not reached by any scenario' };

function marksOf(behaviors: readonly Coverage[], chart: ChartInfo): ChartMark[] {
  const { states = [], transitions = [] } = behaviors.find(({ behavior }) => behavior === chart.id) ?? {};
  const reached = new Map(states.map(({ path, covered }) => [path, covered]));
  return [
    ...chart.states.flatMap(({ index, path }) =>
      reached.has(path) ? mark({ kind: 'state', index }, reached.get(path)!) : [],
    ),
    ...transitions.map(({ index, covered }) => mark({ kind: 'transition', index }, covered)),
  ];
}

/** An edit may renumber transitions, so coverage is shown only on the chart that it was measured on. */
export function ChartShading(): null {
  const session = useSession();
  const coverage = useResults((results) => (results.shades ? results.coverage : undefined));
  const isShown = useWorkspace(({ good }) => coverage !== undefined && isCurrent(coverage.source, good));
  useEffect(() => {
    if (!coverage || !isShown) return undefined;
    setChartMarks(session, 'coverage', (chart) => marksOf(coverage.behaviors, chart));
    return () => setChartMarks(session, 'coverage', undefined);
  }, [session, coverage, isShown]);
  return null;
}
