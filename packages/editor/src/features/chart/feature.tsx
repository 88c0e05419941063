import { Workflow } from 'lucide-react';
import { lazy } from 'react';
import { FollowSelection } from '../../chart/shown-chart.ts';
import type { Feature } from '../../session/feature.ts';
import { FalloutDialog } from './fallout.tsx';

const Panel = lazy(() => import('./chart-panel.tsx').then(({ ChartPanel }) => ({ default: ChartPanel })));

export const feature: Feature = {
  tabs: [{ id: 'chart', area: 'center', order: 10, title: 'Chart', icon: Workflow, Panel }],
  roots: [
    { id: 'chart-selection', View: FollowSelection },
    { id: 'chart-fallout', View: FalloutDialog },
  ],
};
