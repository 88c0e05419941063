import type { Point } from '@ethogram/core';
import { Footprints, Gamepad2 } from 'lucide-react';
import type { Feature } from '../../session/feature.ts';
import type { Session } from '../../session/session.ts';
import { ARROWS } from '../../world/gestures.ts';
import { useView } from '../../world/view-store.ts';
import { PlayPanel } from './play-panel.tsx';
import { findPlayer, useHasPlayer, walkTo } from './playable.ts';

/** On a plane, an arrow asks for this share of the world's width. */
const STRIDE_SHARE = 0.03;

function stride(session: Session, [right, down]: Point): void {
  const player = findPlayer(session);
  const { ground } = session.simulation.getState();
  if (!player || !ground || ground.type === 'none') return;
  const [x, y] = player.at;
  const length = ground.width * STRIDE_SHARE;
  if (ground.type === 'tiles') walkTo(session, [Math.round(x) + right, Math.round(y) + down]);
  else walkTo(session, [x + right * length, y + down * length]);
}

function takeControl(session: Session): void {
  useView.of(session).subscribe((now, before) => {
    if (now.tool !== 'walk' || before.tool === 'walk') return;
    session.selection.selectCreature(findPlayer(session)?.id);
    useView.of(session).setState({ following: true });
  });
}

export const feature: Feature = {
  tabs: [
    {
      id: 'play',
      area: 'inspector',
      order: 80,
      title: 'Player',
      icon: Gamepad2,
      Panel: PlayPanel,
      useAvailable: useHasPlayer,
    },
  ],
  tools: [
    {
      id: 'walk',
      order: 30,
      label: 'Walk the player',
      hint: 'Click where to go, or use the arrow keys.',
      icon: Footprints,
      useAvailable: useHasPlayer,
      click: (session, { at }) => walkTo(session, at),
      key(session, key) {
        const arrow = ARROWS[key];
        if (arrow) stride(session, arrow);
        return arrow !== undefined;
      },
    },
  ],
  startup: [takeControl],
};
