import { Gamepad2, Plug } from 'lucide-react';
import { lazy } from 'react';
import type { Feature } from '../../session/feature.ts';
import type { Session } from '../../session/session.ts';
import { useAttach } from './attach-store.ts';

const useIsAttached = () => useAttach(({ games }) => games.size > 0);

function listenForGames(session: Session): void {
  if (session.workspace.getState().backend?.watch)
    void import('./connection.ts').then(({ connect }) => connect(session));
}

export const feature: Feature = {
  tabs: [
    {
      id: 'game',
      area: 'center',
      order: 90,
      title: 'Game',
      icon: Gamepad2,
      wide: true,
      Panel: lazy(() => import('./game-chart.tsx').then(({ GameChart }) => ({ default: GameChart }))),
      useAvailable: useIsAttached,
    },
    {
      id: 'attached',
      area: 'inspector',
      order: 90,
      title: 'Attached',
      icon: Plug,
      Panel: lazy(() => import('./game-inspector.tsx').then(({ GameInspector }) => ({ default: GameInspector }))),
      useAvailable: useIsAttached,
    },
  ],
  startup: [listenForGames],
};
