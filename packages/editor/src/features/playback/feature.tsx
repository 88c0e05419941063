import type { Feature } from '../../shell/feature.ts';
import { simulation } from '../../simulation/client.ts';
import { togglePlay, Transport, WorldPicker } from './transport.tsx';

export const feature: Feature = {
  toolbar: [
    { id: 'world-picker', side: 'start', order: 10, View: WorldPicker },
    { id: 'transport', side: 'start', order: 20, View: Transport },
  ],
  shortcuts: [
    { id: 'play', keys: 'space', label: 'Play or pause', order: 10, run: togglePlay },
    { id: 'step', keys: '.', label: 'Take one step', order: 11, run: () => simulation.step() },
    { id: 'restart', keys: 'r', label: 'Restart the world', order: 12, run: () => simulation.restart() },
  ],
};
