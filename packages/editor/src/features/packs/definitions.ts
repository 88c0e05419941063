import { kindOfPath, valueAt, type FileKind } from '@ethogram/tools/authoring';
import { serviceOf } from '../../session/parts.ts';
import type { Session } from '../../session/session.ts';
import type { FileRef } from '../../workspace/backend.ts';
import { packId, type Pack } from '../../workspace/packs.ts';
import { stemOf } from './rows.ts';
import type { service } from './worker.ts';

export const catalogOf = serviceOf<typeof service>('packs');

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
export async function passes(session: Session): Promise<boolean> {
  await session.checker.whenChecked();
  return !session.workspace.getState().diagnostics.some(({ severity }) => severity === 'error');
}

/** Starts a world afresh, since a running one does not spawn again, and selects a species once the world shows. */
export async function watch(session: Session, world: string, species?: string): Promise<void> {
  if (!(await passes(session))) return;
  const { seed, world: running } = session.simulation.getState();
  await session.simulation.runWorld({ world, seed: world === running ? seed : undefined }, species);
}

/** A patch has no id, so only its file is renamed. */
export async function rename(session: Session, pack: Pack, file: FileRef, name: string): Promise<void> {
  const text = pack.files[file.path]!;
  const [kind, id] = [kindOfPath(file.path), idIn(text)];
  const label = `Rename ${id ?? stemOf(file.path)} to ${name}`;
  if (!kind || id === undefined) {
    const moved = { ...file, path: withStem(file.path, name) };
    session.workspace.transact(label, [
      { ...moved, text },
      { ...file, text: null },
    ]);
    return session.selection.showFile(moved, { open: false });
  }
  if (!pack.enabled) throw new Error('Switch the pack on first, so that what refers to this can be found.');
  if (!(await passes(session)))
    throw new Error('Mend the errors first, so that everything that refers to this can be found.');
  const [before, after] = [id, name].map((bare) => `${packId(pack)}:${bare}`) as [string, string];
  // No save can hold a name that never reached the disk.
  const remember = idIn(pack.saved[file.path]?.text) === id;
  const changes = (await catalogOf(session).rename(kind, before, name, remember)).map((change) => ({
    ...session.workspace.fileAt({ pack: change.pack, file: change.path })!,
    text: change.text,
  }));
  const { world } = session.simulation.getState();
  session.workspace.transact(label, changes);
  session.selection.showFile(
    changes.find((change) => kindOfPath(change.path) === kind && idIn(change.text ?? '') === name) ?? file,
    {
      open: false,
    },
  );
  if (kind === 'world' && world === before) await watch(session, after);
  else if (world && !remember && (kind === 'species' || kind === 'trait'))
    await watch(session, world, kind === 'species' ? after : undefined);
}
