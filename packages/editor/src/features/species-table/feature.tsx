import { Table2 } from 'lucide-react';
import { lazy } from 'react';
import type { Feature } from '../../session/feature.ts';

const Panel = lazy(() => import('./species-table.tsx').then(({ SpeciesTable }) => ({ default: SpeciesTable })));

export const feature: Feature = {
  tabs: [{ id: 'species-table', area: 'center', order: 56, title: 'Table', icon: Table2, wide: true, Panel }],
};
