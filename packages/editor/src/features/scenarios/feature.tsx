import { ListChecks } from 'lucide-react';
import { lazy } from 'react';
import type { Feature } from '../../session/feature.ts';
import { ChartShading } from './chart-shading.ts';
import { hasFailed, useIsStale, useResults } from './results-store.ts';

const Panel = lazy(() => import('./scenarios-panel.tsx').then((it) => ({ default: it.ScenariosPanel })));

function FailureCount() {
  const outcomes = useResults((results) => results.outcomes);
  const isStale = useIsStale();
  const count = [...outcomes.values()].filter((outcome) => hasFailed(outcome) && !isStale(outcome.source)).length;
  return count > 0 && <span className="count tone-danger">{count}</span>;
}

export const feature: Feature = {
  tabs: [
    { id: 'scenarios', area: 'dock', order: 60, title: 'Scenarios', icon: ListChecks, Panel, Badge: FailureCount },
  ],
  roots: [{ id: 'coverage', View: ChartShading }],
};
