import { Globe, PawPrint } from 'lucide-react';
import type { Feature } from '../../session/feature.ts';
import { selectNeighbor } from '../../world/picking.ts';
import { CreaturePanel } from './creature-panel.tsx';
import { WorldPanel } from './world-panel.tsx';
import './inspector.css';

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
      run: (session) => selectNeighbor(session, -1),
    },
    {
      id: 'next',
      keys: ']',
      label: 'Select the next of the species',
      order: 21,
      run: (session) => selectNeighbor(session, 1),
    },
  ],
};
