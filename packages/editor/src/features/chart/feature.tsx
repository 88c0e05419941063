import { Workflow } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { LayoutNotice } from '../../chart/layout-notice.tsx';
import { FollowSelection } from '../../chart/shown-chart.ts';
import type { Feature } from '../../session/feature.ts';
import { FalloutDialog } from './fallout.tsx';

const LazyPanel = lazy(() => import('./chart-panel.tsx').then(({ ChartPanel }) => ({ default: ChartPanel })));

const Panel = () => (
  <Suspense fallback={<LayoutNotice />}>
    <LazyPanel />
  </Suspense>
);

export const feature: Feature = {
  tabs: [{ id: 'chart', area: 'center', order: 10, title: 'Chart', icon: Workflow, Panel }],
  roots: [
    { id: 'chart-selection', View: FollowSelection },
    { id: 'chart-fallout', View: FalloutDialog },
  ],
};
