import { Workflow } from 'lucide-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';
import { FollowSelection } from '../../chart/shown-chart.ts';

const Panel = lazy(() => import('../../chart/chart-panel.tsx').then(({ ChartPanel }) => ({ default: ChartPanel })));

export const feature: Feature = {
  tabs: [{ id: 'chart', area: 'center', order: 10, title: 'Chart', icon: Workflow, Panel }],
  roots: [{ id: 'chart-selection', View: FollowSelection }],
};
