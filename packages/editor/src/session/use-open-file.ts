import type { FileRef } from '../workspace/backend.ts';
import { useSelection, useSession, useSimulation } from './context.ts';

/** The file last pointed into, or else the behavior of the selected creature. */
export function useOpenFile(): FileRef | undefined {
  const session = useSession();
  const pack = useSelection(({ position }) => position?.pack);
  const path = useSelection(({ position }) => position?.path);
  const species = useSelection((selection) => selection.species);
  const content = useSimulation((state) => state.content);
  if (pack !== undefined && path !== undefined) return { pack, path };
  const behavior = content?.behaviors.find(({ id }) => id === session.simulation.speciesInfo(species)?.behavior);
  return behavior && session.workspace.fileAt(behavior.at);
}
