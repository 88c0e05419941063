import { kindOfPath, valueAt, type FileKind } from '@ethogram/tools/authoring';
import { runWorld } from '../../simulation/connect.ts';
import { whenChecked } from '../../simulation/checking.ts';
import { serviceOf } from '../../simulation/client.ts';
import { useSimulation } from '../../simulation/simulation-store.ts';
import type { FileRef } from '../../workspace/backend.ts';
import { transact } from '../../workspace/transactions.ts';
import { fileAt, packId, useWorkspace, type Pack } from '../../workspace/workspace-store.ts';
import { showFile } from '../json/open-file.ts';
import { stemOf } from './rows.ts';
import type { service } from './worker.ts';

export const catalog = serviceOf<typeof service>('packs');

export function idIn(text: string | undefined): string | undefined {
  const id = valueAt(text ?? '', ['id']);
  return typeof id === 'string' ? id : undefined;
}

/** The ids and file names that a pack's files of one kind have. */
export const namesIn = ({ files }: Pack, kind: FileKind | undefined): string[] =>
  Object.keys(files)
    .filter((path) => kindOfPath(path) === kind)
    .flatMap((path) => [stemOf(path), idIn(files[path]) ?? []].flat());

export const withStem = (path: string, stem: string): string => path.replace(/[^/]*(?=\.\w+$)/, () => stem);

/** Whether what the worker knows is what the files say now. */
export async function passes(): Promise<boolean> {
  await whenChecked();
  return !useWorkspace.getState().diagnostics.some(({ severity }) => severity === 'error');
}

/** Starts a world afresh, since a running one does not spawn again, and selects a species once the world shows. */
export async function watch(world: string, species?: string): Promise<void> {
  if (!(await passes())) return;
  const { seed, world: running } = useSimulation.getState();
  await runWorld({ world, seed: world === running ? seed : undefined }, species);
}

/** A patch has no id, so only its file is renamed. */
export async function rename(pack: Pack, file: FileRef, name: string): Promise<void> {
  const text = pack.files[file.path]!;
  const [kind, id] = [kindOfPath(file.path), idIn(text)];
  const label = `Rename ${id ?? stemOf(file.path)} to ${name}`;
  if (!kind || id === undefined) {
    const moved = { ...file, path: withStem(file.path, name) };
    transact(label, [
      { ...moved, text },
      { ...file, text: null },
    ]);
    return showFile(moved, { open: false });
  }
  if (!pack.enabled) throw new Error('Switch the pack on first, so that what refers to this can be found.');
  if (!(await passes())) throw new Error('Mend the errors first, so that everything that refers to this can be found.');
  const [before, after] = [id, name].map((bare) => `${packId(pack)}:${bare}`) as [string, string];
  // No save can hold a name that never reached the disk.
  const remember = idIn(pack.saved[file.path]?.text) === id;
  const changes = (await catalog.rename(kind, before, name, remember)).map((change) => ({
    ...fileAt({ pack: change.pack, file: change.path })!,
    text: change.text,
  }));
  const { world } = useSimulation.getState();
  transact(label, changes);
  showFile(changes.find((change) => kindOfPath(change.path) === kind && idIn(change.text ?? '') === name) ?? file, {
    open: false,
  });
  if (kind === 'world' && world === before) await watch(after);
  else if (world && !remember && (kind === 'species' || kind === 'trait'))
    await watch(world, kind === 'species' ? after : undefined);
}
