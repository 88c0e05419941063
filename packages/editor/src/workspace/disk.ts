import { messageOf, reportError } from '../kit/toast.tsx';
import type { Backend, FileRef, Project, StoredFile, StoredPack } from './backend.ts';
import { transact } from './transactions.ts';
import { dirtyFiles, isSameFile, putPack, removePack, textOf, updatePack, useWorkspace } from './workspace-store.ts';

const packOf = (key: string) => useWorkspace.getState().packs.find((pack) => pack.key === key);

/** Saves and news from the disk take turns, so that the echo of a save is never taken for someone else's change. */
let queue: Promise<unknown> = Promise.resolve();
function inTurn<T>(task: () => T | Promise<T>): Promise<T> {
  const done = queue.then(task);
  queue = done.catch(() => {});
  return done;
}

function setConflict(file: FileRef, theirs?: StoredFile): void {
  const { conflicts } = useWorkspace.getState();
  const others = conflicts.filter((other) => !isSameFile(other, file));
  if (theirs || others.length < conflicts.length)
    useWorkspace.setState({ conflicts: theirs ? [...others, theirs] : others });
}

function markSaved(file: StoredFile): void {
  const { path, text, version } = file;
  updatePack(file.pack, ({ saved: { [path]: _old, ...saved } }) => ({
    saved: text === null ? saved : { ...saved, [path]: { text, version: version ?? '' } },
  }));
  setConflict(file);
}

/** Takes changes from disk as one step of undo. Those to files that are also edited here become conflicts. */
function receive(files: StoredFile[]): void {
  const taken: StoredFile[] = [];
  for (const file of files) {
    const pack = packOf(file.pack);
    if (!pack) continue;
    const saved = pack.saved[file.path];
    const mine = pack.files[file.path] ?? null;
    if ((saved?.version ?? null) === file.version) setConflict(file);
    else if (file.text === mine || file.text === (saved?.text ?? null)) markSaved(file);
    else if (mine === (saved?.text ?? null)) taken.push(file);
    else setConflict(file, file);
  }
  transact('Take changes from disk', taken);
  taken.forEach(markSaved);
}

/** Adds a pack that the backend holds, or brings the workspace's copy of it up to date. */
export function receivePack({ key, name, writable, error, files }: StoredPack): void {
  const known = packOf(key);
  if (!known) {
    const texts = Object.fromEntries(files.map(({ path, text }) => [path, text]));
    const saved = Object.fromEntries(files.map(({ path, ...file }) => [path, file]));
    putPack({ key, name, writable, error, enabled: true, files: texts, saved });
    return;
  }
  if (known.error !== error) updatePack(key, () => ({ error }));
  if (error !== undefined) return;
  const paths = new Set(files.map(({ path }) => path));
  const deleted = Object.keys(known.saved).filter((path) => !paths.has(path));
  receive(
    [...files, ...deleted.map((path) => ({ path, text: null, version: null }))].map((it) => ({ ...it, pack: key })),
  );
}

function receiveProject({ packs, words, canCreatePacks }: Project): void {
  packs.forEach(receivePack);
  const state = useWorkspace.getState();
  for (const pack of state.packs) {
    const gone = !pack.local && !packs.some(({ key }) => key === pack.key);
    if (gone && dirtyFiles([pack]).length === 0) removePack(pack.key);
  }
  const sameWords = JSON.stringify(words) === JSON.stringify(state.words);
  useWorkspace.setState({ canCreatePacks, words: sameWords ? state.words : words });
}

export async function openWorkspace(backend: Backend | undefined): Promise<void> {
  try {
    if (backend) receiveProject(await backend.load());
  } finally {
    useWorkspace.setState({ backend, opened: true });
  }
  backend?.watch?.((file) => {
    inTurn(async () => (file ? receive([file]) : receiveProject(await backend.load()))).catch(reportError);
  });
}

/** Keeping `mine` lets the next save overwrite the disk; taking `theirs` can be undone. */
export function resolveConflict(theirs: StoredFile, keep: 'mine' | 'theirs'): void {
  if (keep === 'theirs') transact(`Take ${theirs.path} from disk`, [theirs]);
  markSaved(theirs);
}

async function write(files: FileRef[]): Promise<string | undefined> {
  const { backend } = useWorkspace.getState();
  if (!backend?.save) return 'There is no edit server to save to.';
  const changes = files
    .filter(({ pack }) => packOf(pack)?.writable)
    .map((file) => ({
      ...file,
      text: textOf(file) ?? null,
      base: packOf(file.pack)!.saved[file.path]?.version ?? null,
    }));
  const { versions = [], conflicts = [], error } = changes.length > 0 ? await backend.save(changes) : {};
  versions.forEach((version, i) => markSaved({ ...changes[i]!, version }));
  for (const theirs of conflicts) setConflict(theirs, theirs);
  const locked = files.map(({ pack }) => packOf(pack)).find((pack) => pack && !pack.writable);
  return error ?? (locked && `The pack "${locked.name}" is not a folder, so its changes cannot be written.`);
}

/** Writes the unsaved files, or those of them in `only`. If it fails, the edits stay and `saveError` says why. */
export function save(only?: FileRef[]): Promise<boolean> {
  return inTurn(async () => {
    const files = dirtyFiles().filter((file) => only?.some((wanted) => isSameFile(wanted, file)) ?? true);
    useWorkspace.setState({ saving: true });
    const saveError = files.length > 0 ? await write(files).catch(messageOf) : undefined;
    useWorkspace.setState({ saving: false, saveError });
    return saveError === undefined;
  });
}
