import { selectPosition, useSelection } from '../../selection/selection-store.ts';
import { serviceOf } from '../../simulation/client.ts';
import { speciesInfo, useSimulation } from '../../simulation/simulation-store.ts';
import type { FileRef } from '../../workspace/backend.ts';
import { fileAt } from '../../workspace/workspace-store.ts';
import type { service } from './worker.ts';

export const FROM_JSON = 'json';
export const assistant = serviceOf<typeof service>('json');

/** Without `open`, the tab that shows stays: the chart follows a behavior or species by itself. */
export function showFile({ pack, path }: FileRef, { offset = 0, length = 0, open = true } = {}): void {
  selectPosition({ pack, path, offset, length, open });
}

/** The file last pointed into, or else the behavior of the selected creature. */
export function useOpenFile(): FileRef | undefined {
  const pack = useSelection(({ position }) => position?.pack);
  const path = useSelection(({ position }) => position?.path);
  const species = useSelection((selection) => selection.species);
  const content = useSimulation((state) => state.content);
  if (pack !== undefined && path !== undefined) return { pack, path };
  const behavior = content?.behaviors.find(({ id }) => id === speciesInfo(species)?.behavior);
  return behavior && fileAt(behavior.at);
}
