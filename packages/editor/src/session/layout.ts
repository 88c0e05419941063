import { contributions, type Area } from './feature.ts';
import { sessionStore } from './parts.ts';
import type { Session } from './session.ts';

interface Arrangement {
  stacked: boolean;
  /** A center tab that has been given the world's room too. */
  widened?: string;
}

/** The tab that shows in each area. The sidebar and the dock are shut without one; the others show their first. */
export const useLayout = sessionStore<Partial<Record<Area, string>> & Arrangement>(() => ({ stacked: false }));

export function openTab(session: Session, id: string): void {
  const tab = contributions(session, 'tabs').find((candidate) => candidate.id === id);
  if (tab) useLayout.of(session).setState({ [tab.area]: tab.id });
}

/** Leaves a center tab that has the world's room. */
export function showWorld(session: Session): void {
  const { center } = useLayout.of(session).getState();
  const isWide = contributions(session, 'tabs').some(({ id, wide }) => wide && id === center);
  useLayout.of(session).setState({ widened: undefined, ...(isWide && { center: undefined }) });
}

export function closeArea(session: Session, area: Area): void {
  useLayout.of(session).setState({ [area]: undefined });
}

export function toggleTab(session: Session, id: string): void {
  const tab = contributions(session, 'tabs').find((candidate) => candidate.id === id);
  if (tab && useLayout.of(session).getState()[tab.area] === id) closeArea(session, tab.area);
  else openTab(session, id);
}
