import { Flame } from 'lucide-react';
import { lazy } from 'react';
import type { Feature } from '../../session/feature.ts';

const Panel = lazy(() => import('./profile-panel.tsx').then((it) => ({ default: it.ProfilePanel })));

export const feature: Feature = {
  tabs: [{ id: 'profile', area: 'dock', order: 70, title: 'Profile', icon: Flame, Panel }],
};
