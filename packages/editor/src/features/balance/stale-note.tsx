import { bare } from '../../kit/format.ts';
import { useSimulation, useWorkspace } from '../../session/context.ts';
import type { Pack } from '../../workspace/packs.ts';

const textsOf = (packs: readonly Pack[]) =>
  packs.flatMap(({ enabled, files }) => (enabled ? Object.values(files) : []));

/** Says so when a result is of another world, or of files that have been edited since. */
export function StaleNote({ world, packs }: { world: string; packs: readonly Pack[] }) {
  const isOtherWorld = useSimulation((state) => state.world !== world);
  const [then, now] = [textsOf(packs), textsOf(useWorkspace((state) => state.good))];
  if (isOtherWorld) return <span className="chip tone-warning">Of the world {bare(world)}</span>;
  if (then.length === now.length && then.every((text, i) => text === now[i])) return null;
  return <span className="chip tone-warning">The files have changed since</span>;
}
