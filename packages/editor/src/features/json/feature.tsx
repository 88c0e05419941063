import { Braces } from 'lucide-react';
import { lazy } from 'react';
import { useSelection } from '../../selection/selection-store.ts';
import type { Feature } from '../../shell/feature.ts';
import { openTab, useLayout } from '../../shell/layout-store.ts';
import { keepLinting } from './keep-linting.ts';

function openWhenAsked(): void {
  useSelection.subscribe(({ position }, before) => position !== before.position && position?.open && openTab('json'));
}

export const feature: Feature = {
  tabs: [
    {
      id: 'json',
      area: 'center',
      order: 55,
      title: 'JSON',
      icon: Braces,
      Panel: lazy(() => import('./json-panel.tsx').then(({ JsonPanel }) => ({ default: JsonPanel }))),
    },
  ],
  shortcuts: [
    {
      id: 'json',
      keys: 'mod+e',
      label: 'Switch between the chart and its JSON',
      whileTyping: true,
      run: () => openTab(useLayout.getState().center === 'json' ? 'chart' : 'json'),
    },
  ],
  startup: [openWhenAsked, keepLinting],
};
