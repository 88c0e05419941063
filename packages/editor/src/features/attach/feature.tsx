import { Gamepad2 } from 'lucide-react';
import { lazy } from 'react';
import type { Feature } from '../../shell/feature.ts';
import { useWorkspace } from '../../workspace/workspace-store.ts';
import { useAttach } from './attach-store.ts';

export const feature: Feature = {
  tabs: [
    {
      id: 'game',
      area: 'center',
      order: 90,
      title: 'Game',
      icon: Gamepad2,
      wide: true,
      Panel: lazy(() => import('./attach-panel.tsx').then(({ AttachPanel }) => ({ default: AttachPanel }))),
      useAvailable: () => useAttach(({ games }) => games.size > 0),
    },
  ],
  startup: [
    () => {
      if (useWorkspace.getState().backend?.watch) void import('./connection.ts').then(({ connect }) => connect());
    },
  ],
};
