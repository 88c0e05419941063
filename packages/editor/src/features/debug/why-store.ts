import { create } from 'zustand';
import { selectCreature } from '../../selection/selection-store.ts';
import { openTab } from '../../shell/layout-store.ts';
import { onUpdate } from '../../simulation/client.ts';

/** A past step that the Why panel shows in place of the next one, until the world moves on or starts afresh. */
export const useWhy = create<{ past?: { creature: number; tick: number } }>(() => ({}));

/** Opens the Why panel on a creature's turn in a step; without `tick`, in the next. */
export function showWhy(creature: number, tick?: number): void {
  selectCreature(creature);
  useWhy.setState({ past: tick === undefined ? undefined : { creature, tick } });
  openTab('why');
}

let shown = { tick: 0, running: false };
onUpdate(({ started, status: { tick, running } }) => {
  const { past } = useWhy.getState();
  const movedOn = !shown.running && (running || (tick !== shown.tick && tick !== past?.tick));
  if (past && (started || movedOn)) useWhy.setState({ past: undefined });
  shown = { tick, running };
});
