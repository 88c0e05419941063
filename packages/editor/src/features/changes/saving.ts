import { create } from 'zustand';
import { plural } from '../../kit/format.ts';
import { toast } from '../../kit/toast.tsx';
import type { FileRef } from '../../workspace/backend.ts';
import { save } from '../../workspace/disk.ts';
import { dirtyFiles, useWorkspace, type Pack } from '../../workspace/workspace-store.ts';

export const useReview = create<{ showing?: 'changes' | 'mod' }>(() => ({}));
export const review = (showing?: 'changes' | 'mod'): void => useReview.setState({ showing });

export const canWrite = (pack: Pack): boolean => pack.writable && useWorkspace.getState().backend?.save !== undefined;

export const writableChanges = (): FileRef[] => dirtyFiles(useWorkspace.getState().packs.filter(canWrite));

/** Writes what can be written. Changes to a zip or a dropped pack have other ways out, which the review offers. */
export async function saveAll(): Promise<void> {
  const files = writableChanges();
  const stranded = dirtyFiles().length > files.length;
  const saved = files.length > 0 && (await save(files));
  if (saved) toast(`Saved ${files[1] ? plural(files.length, 'file') : files[0]!.path}`);
  review(stranded && (saved || files.length === 0) ? 'changes' : undefined);
}
