import type { Feature } from '../../session/feature.ts';
import { LatestLines } from './latest-lines.tsx';
import { Lists } from './lists.tsx';
import './log.css';

export const feature: Feature = {
  worldCards: [
    { id: 'lists', order: 10, View: Lists },
    { id: 'latest-lines', order: 20, View: LatestLines },
  ],
};
