import { messageOf, type Messages } from '../kit/messages.ts';
import { Queue } from '../kit/queue.ts';
import type { Backend, FileRef, Project, StoredFile, StoredPack } from './backend.ts';
import { dirtyFiles, isSameFile } from './packs.ts';
import type { Workspace } from './workspace.ts';

/** Keeps a workspace and its backend in step. */
export class Disk {
  private readonly workspace: Workspace;
  private readonly messages: Messages;
  /** Saves and news from the disk take turns, so that the echo of a save is never taken for someone else's change. */
  private readonly turns = new Queue();

  constructor(workspace: Workspace, messages: Messages) {
    this.workspace = workspace;
    this.messages = messages;
  }

  async open(backend: Backend | undefined): Promise<void> {
    this.workspace.setState({ backend });
    if (!backend) return;
    this.receiveProject(await backend.load());
    backend.watch?.((file) => {
      const take = async () => (file ? this.receive([file]) : this.receiveProject(await backend.load()));
      this.turns.run(take).catch(this.messages.reportError);
    });
  }

  /** Writes the unsaved files, or those of them in `only`. If it fails, the edits stay and `saveError` says why. */
  save(only?: FileRef[]): Promise<boolean> {
    const { workspace } = this;
    return this.turns.run(async () => {
      const isWanted = (file: FileRef) => only?.some((wanted) => isSameFile(wanted, file)) ?? true;
      const files = dirtyFiles(workspace.packs).filter(isWanted);
      workspace.setState({ saving: true });
      const saveError = files.length > 0 ? await this.write(files).catch(messageOf) : undefined;
      workspace.setState({ saving: false, saveError });
      return saveError === undefined;
    });
  }

  /** Keeping `mine` lets the next save overwrite the disk; taking `theirs` can be undone. */
  resolveConflict(theirs: StoredFile, keep: 'mine' | 'theirs'): void {
    if (keep === 'theirs') this.workspace.transact(`Take ${theirs.path} from disk`, [theirs]);
    this.markSaved(theirs);
  }

  /** Adds a pack that the backend holds, or brings the workspace's copy of it up to date. */
  receivePack({ key, name, writable, error, files }: StoredPack): void {
    const known = this.workspace.pack(key);
    if (!known) {
      const texts = Object.fromEntries(files.map(({ path, text }) => [path, text]));
      const saved = Object.fromEntries(files.map(({ path, ...file }) => [path, file]));
      this.workspace.putPack({ key, name, writable, error, enabled: true, files: texts, saved });
      return;
    }
    if (known.error !== error) this.workspace.updatePack(key, () => ({ error }));
    if (error !== undefined) return;
    const paths = new Set(files.map(({ path }) => path));
    const deleted = Object.keys(known.saved).filter((path) => !paths.has(path));
    this.receive(
      [...files, ...deleted.map((path) => ({ path, text: null, version: null }))].map((it) => ({ ...it, pack: key })),
    );
  }

  private receiveProject({ packs, words, canCreatePacks }: Project): void {
    for (const pack of packs) this.receivePack(pack);
    const state = this.workspace.getState();
    for (const pack of state.packs) {
      const gone = !pack.local && !packs.some(({ key }) => key === pack.key);
      if (gone && dirtyFiles([pack]).length === 0) this.workspace.removePack(pack.key);
    }
    const sameWords = JSON.stringify(words) === JSON.stringify(state.words);
    this.workspace.setState({ canCreatePacks, words: sameWords ? state.words : words });
  }

  /** Takes changes from disk as one step of undo. Those to files that are also edited here become conflicts. */
  private receive(files: StoredFile[]): void {
    const taken: StoredFile[] = [];
    for (const file of files) {
      const pack = this.workspace.pack(file.pack);
      if (!pack) continue;
      const saved = pack.saved[file.path];
      const mine = pack.files[file.path] ?? null;
      if ((saved?.version ?? null) === file.version) this.setConflict(file);
      else if (file.text === mine || file.text === (saved?.text ?? null)) this.markSaved(file);
      else if (mine === (saved?.text ?? null)) taken.push(file);
      else this.setConflict(file, file);
    }
    this.workspace.transact('Take changes from disk', taken);
    for (const file of taken) this.markSaved(file);
  }

  private async write(files: FileRef[]): Promise<string | undefined> {
    const { workspace } = this;
    const { backend } = workspace.getState();
    if (!backend?.save) return 'There is no edit server to save to.';
    const changes = files
      .filter(({ pack }) => workspace.pack(pack)?.writable)
      .map((file) => ({
        ...file,
        text: workspace.textOf(file) ?? null,
        base: workspace.pack(file.pack)!.saved[file.path]?.version ?? null,
      }));
    const { versions = [], conflicts = [], error } = changes.length > 0 ? await backend.save(changes) : {};
    versions.forEach((version, i) => this.markSaved({ ...changes[i]!, version }));
    for (const theirs of conflicts) this.setConflict(theirs, theirs);
    const locked = files.map(({ pack }) => workspace.pack(pack)).find((pack) => pack && !pack.writable);
    return error ?? (locked && `The pack "${locked.name}" is not a folder, so its changes cannot be written.`);
  }

  private setConflict(file: FileRef, theirs?: StoredFile): void {
    const { conflicts } = this.workspace.getState();
    const others = conflicts.filter((other) => !isSameFile(other, file));
    if (theirs || others.length < conflicts.length)
      this.workspace.setState({ conflicts: theirs ? [...others, theirs] : others });
  }

  private markSaved(file: StoredFile): void {
    const { path, text, version } = file;
    this.workspace.updatePack(file.pack, ({ saved: { [path]: _old, ...saved } }) => ({
      saved: text === null ? saved : { ...saved, [path]: { text, version: version ?? '' } },
    }));
    this.setConflict(file);
  }
}
