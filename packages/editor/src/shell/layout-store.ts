import { create } from 'zustand';
import { contributions, type Area } from './feature.ts';

interface Arrangement {
  stacked: boolean;
  /** A center tab that has been given the world's room too. */
  widened?: string;
}

/** The tab that shows in each area. The sidebar and the dock are shut without one; the others show their first. */
export const useLayout = create<Partial<Record<Area, string>> & Arrangement>(() => ({ stacked: false }));

export function openTab(id: string): void {
  const tab = contributions('tabs').find((candidate) => candidate.id === id || candidate.replaces === id);
  if (tab) useLayout.setState({ [tab.area]: tab.id });
}

export function closeArea(area: Area): void {
  useLayout.setState({ [area]: undefined });
}

export function toggleTab(id: string): void {
  const tab = contributions('tabs').find((candidate) => candidate.id === id);
  if (tab && useLayout.getState()[tab.area] === id) closeArea(tab.area);
  else openTab(id);
}
