import { ScrollText } from 'lucide-react';
import type { Feature } from '../../shell/feature.ts';
import { Lists } from './lists.tsx';
import { LatestLines, Log } from './log.tsx';
import './log.css';

export const feature: Feature = {
  tabs: [{ id: 'log', area: 'dock', order: 20, title: 'Log', icon: ScrollText, Panel: Log }],
  worldCards: [
    { id: 'lists', order: 10, View: Lists },
    { id: 'latest-lines', order: 20, View: LatestLines },
  ],
};
