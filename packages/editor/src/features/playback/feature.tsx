import type { Feature } from '../../session/feature.ts';
import { followAddress } from './address.ts';
import { togglePlay, Transport, WorldPicker } from './transport.tsx';

export const feature: Feature = {
  toolbar: [
    { id: 'world-picker', side: 'start', order: 10, View: WorldPicker },
    { id: 'transport', side: 'start', order: 20, View: Transport },
  ],
  startup: [followAddress],
  shortcuts: [
    { id: 'play', keys: 'space', label: 'Play or pause', order: 10, run: togglePlay },
    { id: 'step', keys: '.', label: 'Take one step', order: 11, run: (session) => session.controls.step() },
    { id: 'restart', keys: 'r', label: 'Restart the world', order: 12, run: (session) => session.controls.restart() },
  ],
};
