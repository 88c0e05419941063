import type { PackFiles } from '@ethogram/core';
import { reportError, toast } from '../kit/toast.tsx';
import { useWorkspace, type Pack, type Workspace } from '../workspace/workspace-store.ts';
import { simulation } from './client.ts';

const loaded = (packs: readonly Pack[]) => packs.filter((pack) => pack.enabled && Object.keys(pack.files).length > 0);

/** The packs that are switched on, as core takes them. */
export const packFiles = (packs = useWorkspace.getState().packs): PackFiles[] =>
  loaded(packs).map(({ name, files }) => ({ name, files }));

function differ(a: Workspace, b: Workspace): boolean {
  if (a.words !== b.words) return true;
  if (a.packs === b.packs) return false;
  const [these, those] = [loaded(a.packs), loaded(b.packs)];
  return these.length !== those.length || these.some((pack, i) => pack.files !== those[i]!.files);
}

let underway: Promise<void> | undefined;

/** One check at a time. Edits made meanwhile are checked together afterward. */
async function checkUntilCurrent(): Promise<void> {
  let checked: Workspace;
  do {
    checked = useWorkspace.getState();
    try {
      const { passed, diagnostics, changes } = await simulation.check(packFiles(checked.packs), checked.words);
      useWorkspace.setState({ diagnostics, ...(passed && { good: checked.packs }) });
      const more = changes.length > 1 ? ` (and ${changes.length - 1} more)` : '';
      if (changes[0]) toast(changes[0].message + more);
    } catch (error) {
      reportError(error);
    }
  } while (differ(checked, useWorkspace.getState()));
  underway = undefined;
  useWorkspace.setState({ checking: false });
}

/** Settles once the present texts have been checked and, if they passed, have reached the world. */
export const whenChecked = (): Promise<void> => underway ?? Promise.resolve();

export function keepChecking(): void {
  underway = checkUntilCurrent();
  useWorkspace.subscribe((now, before) => {
    if (underway || !differ(now, before)) return;
    underway = checkUntilCurrent();
    useWorkspace.setState({ checking: true });
  });
}
