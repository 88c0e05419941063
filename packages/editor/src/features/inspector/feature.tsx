import { Globe, PawPrint } from 'lucide-react';
import type { Feature } from '../../shell/feature.ts';
import { CreaturePanel } from './creature-panel.tsx';
import './inspector.css';
import { selectNeighbor } from './picker.tsx';
import { WorldPanel } from './world-panel.tsx';

export const feature: Feature = {
  tabs: [
    { id: 'creature', area: 'inspector', order: 10, title: 'Creature', icon: PawPrint, Panel: CreaturePanel },
    { id: 'world', area: 'inspector', order: 70, title: 'World', icon: Globe, Panel: WorldPanel },
  ],
  shortcuts: [
    {
      id: 'previous',
      keys: '[',
      label: 'Select the previous of the species',
      order: 20,
      run: () => selectNeighbor(-1),
    },
    { id: 'next', keys: ']', label: 'Select the next of the species', order: 21, run: () => selectNeighbor(1) },
  ],
};
