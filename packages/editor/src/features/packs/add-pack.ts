import type { PackFiles } from '@ethogram/core';
import { decodeText, writeZip } from '@ethogram/tools/authoring';
import { receivePack } from '../../workspace/disk.ts';
import { transact, type FileChange } from '../../workspace/transactions.ts';
import { dirtyFiles, packId, putPack, useWorkspace, type Pack } from '../../workspace/workspace-store.ts';

const mapValues = <A, B>(table: Readonly<Record<string, A>>, change: (value: A) => B): Record<string, B> =>
  Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value)]));

export const savedTexts = ({ saved }: Pack): Record<string, string> => mapValues(saved, ({ text }) => text);

function localPack({ name, files: data }: PackFiles): Pack {
  const files = mapValues(data, decodeText);
  const key = `local:${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;
  const saved = mapValues(files, (text) => ({ text, version: 'local' }));
  return { key, name, writable: false, enabled: true, local: true, files, saved };
}

/** Two packs of one id cannot be loaded together, so switching one on switches the other off. */
export function switchPack(pack: Pack, enabled: boolean): void {
  const isRival = (other: Pack) => enabled && packId(other) === packId(pack);
  useWorkspace.setState(({ packs }) => ({
    packs: packs.map((other) =>
      other.key === pack.key ? { ...other, enabled } : isRival(other) ? { ...other, enabled: false } : other,
    ),
  }));
}

/** Adds packs that came from the page. One of the same id gives way: it is switched off or, if it was dropped and never edited, closed. */
export function addPacks(sources: readonly PackFiles[]): Pack[] {
  const added = sources.map(localPack);
  const ids = added.map(packId);
  const giveWay = (old: Pack): Pack[] => {
    if (!ids.includes(packId(old))) return [old];
    return old.local && dirtyFiles([old]).length === 0 ? [] : [{ ...old, enabled: false }];
  };
  useWorkspace.setState(({ packs }) => ({ packs: [...packs.flatMap(giveWay), ...added] }));
  return added;
}

/** Makes a pack on disk where the server allows it, else in this browser. It is loaded in one step with `changes`. */
export async function createPack(id: string, files: Record<string, string>, changes: FileChange[] = []): Promise<Pack> {
  const { backend, canCreatePacks } = useWorkspace.getState();
  const list = Object.entries(files).map(([path, text]) => ({ path, text }));
  const stored = canCreatePacks ? await backend?.createPack?.(id, list) : undefined;
  const local = localPack({ name: id, files });
  const { key } = stored ?? local;
  if (changes.length === 0) {
    if (stored) receivePack(stored);
    else putPack(local);
  } else {
    const saved = stored && Object.fromEntries(stored.files.map(({ path, ...file }) => [path, file]));
    putPack({ ...local, ...(stored && { key, name: stored.name, writable: true, local: false, saved }), files: {} });
    transact(`Move the edits to ${id}`, [...changes, ...list.map((file) => ({ ...file, pack: key }))]);
  }
  return useWorkspace.getState().packs.find((pack) => pack.key === key)!;
}

/** The pack as it is now, with its unsaved edits. */
export function exportZip(pack: Pack): void {
  const bytes = writeZip(pack) as Uint8Array<ArrayBuffer>;
  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/zip' }));
  Object.assign(document.createElement('a'), { href, download: `${packId(pack)}.zip` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
