import type { PackFiles } from '@ethogram/core';
import { decodeText, writeZip } from '@ethogram/tools/authoring';
import { download } from '../kit/download.ts';
import { randomKey } from '../kit/random-key.ts';
import type { Disk } from './disk.ts';
import type { FileChange } from './history.ts';
import { dirtyFiles, packId, type Pack } from './packs.ts';
import type { Workspace } from './workspace.ts';

const mapValues = <A, B>(table: Readonly<Record<string, A>>, change: (value: A) => B): Record<string, B> =>
  Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value)]));

function localPack({ name, files: data }: PackFiles): Pack {
  const files = mapValues(data, decodeText);
  const key = `local:${randomKey()}`;
  const saved = mapValues(files, (text) => ({ text, version: 'local' }));
  return { key, name, writable: false, enabled: true, local: true, files, saved };
}

/** Two packs of one id cannot be loaded together, so switching one on switches the other off. */
export function switchPack(workspace: Workspace, pack: Pack, enabled: boolean): void {
  const isRival = (other: Pack) => enabled && packId(other) === packId(pack);
  workspace.setState(({ packs }) => ({
    packs: packs.map((other) =>
      other.key === pack.key ? { ...other, enabled } : isRival(other) ? { ...other, enabled: false } : other,
    ),
  }));
}

/** Adds packs that came from the page. One of the same id gives way: it is switched off or, if it was dropped and never edited, closed. */
export function addPacks(workspace: Workspace, sources: readonly PackFiles[]): Pack[] {
  const added = sources.map(localPack);
  const ids = added.map(packId);
  const giveWay = (old: Pack): Pack[] => {
    if (!ids.includes(packId(old))) return [old];
    return old.local && dirtyFiles([old]).length === 0 ? [] : [{ ...old, enabled: false }];
  };
  workspace.setState(({ packs }) => ({ packs: [...packs.flatMap(giveWay), ...added] }));
  return added;
}

/** Makes a pack on disk where the server allows it, else in this browser. It is loaded in one step with `changes`. */
export async function createPack(
  { workspace, disk }: { workspace: Workspace; disk: Disk },
  id: string,
  files: Record<string, string>,
  changes: FileChange[] = [],
): Promise<Pack> {
  const { backend, canCreatePacks } = workspace.getState();
  const list = Object.entries(files).map(([path, text]) => ({ path, text }));
  const stored = canCreatePacks ? await backend?.createPack?.(id, list) : undefined;
  const local = localPack({ name: id, files });
  const { key } = stored ?? local;
  if (changes.length === 0) {
    if (stored) disk.receivePack(stored);
    else workspace.putPack(local);
  } else {
    const saved = stored && Object.fromEntries(stored.files.map(({ path, ...file }) => [path, file]));
    const onDisk = stored && { key, name: stored.name, writable: true, local: false, saved };
    workspace.putPack({ ...local, ...onDisk, files: {} });
    workspace.transact(`Move the edits to ${id}`, [...changes, ...list.map((file) => ({ ...file, pack: key }))]);
  }
  return workspace.pack(key)!;
}

/** The pack as it is now, with its unsaved edits. */
export function exportZip(pack: Pack): void {
  const bytes = writeZip(pack) as Uint8Array<ArrayBuffer>;
  download(`${packId(pack)}.zip`, new Blob([bytes], { type: 'application/zip' }));
}
