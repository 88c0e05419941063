import type { Point } from '@ethogram/core';
import { Footprints, Gamepad2 } from 'lucide-react';
import { selectCreature } from '../../selection/selection-store.ts';
import type { Feature } from '../../shell/feature.ts';
import { useSimulation } from '../../simulation/simulation-store.ts';
import { ARROWS } from '../../world/gestures.ts';
import { useView } from '../../world/view-store.ts';
import { PlayPanel } from './play-panel.tsx';
import { findPlayer, useHasPlayer, walkTo } from './playable.ts';

/** On a plane, an arrow asks for this share of the world's width. */
const STRIDE_SHARE = 0.03;

function stride([right, down]: Point): void {
  const player = findPlayer();
  const { ground } = useSimulation.getState();
  if (!player || !ground || ground.type === 'none') return;
  const [x, y] = player.at;
  const length = ground.width * STRIDE_SHARE;
  if (ground.type === 'tiles') walkTo([Math.round(x) + right, Math.round(y) + down]);
  else walkTo([x + right * length, y + down * length]);
}

function takeControl(): void {
  useView.subscribe((now, before) => {
    if (now.tool !== 'walk' || before.tool === 'walk') return;
    selectCreature(findPlayer()?.id);
    useView.setState({ following: true });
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
      click: ({ at }) => walkTo(at),
      key(key) {
        const arrow = ARROWS[key];
        if (arrow) stride(arrow);
        return arrow !== undefined;
      },
    },
  ],
  startup: [takeControl],
};
