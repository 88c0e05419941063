import { Scale } from 'lucide-react';
import { lazy } from 'react';
import type { Feature } from '../../session/feature.ts';

const Panel = lazy(() => import('./balance-panel.tsx').then(({ BalancePanel }) => ({ default: BalancePanel })));

export const feature: Feature = {
  tabs: [{ id: 'balance', area: 'center', order: 70, title: 'Balance', icon: Scale, wide: true, Panel }],
};
