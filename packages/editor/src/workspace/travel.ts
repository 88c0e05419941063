import type { Messages } from '../kit/messages.ts';
import type { FileRef } from './backend.ts';
import { isSameFile } from './packs.ts';
import type { Workspace } from './workspace.ts';

/** Undoes or redoes a step and says so, unless all that it changes is in the file `inSight`. */
export function travel(
  { workspace, messages }: { workspace: Workspace; messages: Messages },
  way: 'undo' | 'redo',
  inSight?: FileRef,
): void {
  const step = workspace.getState()[way === 'undo' ? 'past' : 'future'].at(-1);
  if (!step) return;
  const obstacle = workspace[way]();
  if (obstacle)
    messages.toast(`Cannot ${way} "${step.label}": that part of ${obstacle.path} has changed on disk since.`, 'error');
  else if (!inSight || !step.changes.every((change) => isSameFile(change, inSight)))
    messages.toast(`${way === 'undo' ? 'Undone' : 'Redone'}: ${step.label}`);
}
