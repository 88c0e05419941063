import { messageOf, type Messages } from '../kit/messages.ts';
import { Queue } from '../kit/queue.ts';
import type { Backend, FileRef, Project, StoredFile, StoredPack } from './backend.ts';
import { DiskNews } from './disk-news.ts';
import { withTexts } from './history.ts';
import { merge } from './merge.ts';
import { dirtyFiles, isSameFile, type Pack } from './packs.ts';
import type { Workspace } from './workspace.ts';

/** Keeps a workspace and its backend in step. */
export class Disk {
  private readonly workspace: Workspace;
  private readonly messages: Messages;
  /** Saves and news from the disk take turns, so that the echo of a save is never taken for someone else's change. */
  private readonly turns = new Queue();
  private readonly news: DiskNews;
  /** The keys of packs that were closed while they could not be read. */
  private readonly closed = new Set<string>();
  /** The versions that this page has saved. The echo of one may come after the next save. */
  private readonly written = new Set<string | null>();

  constructor(workspace: Workspace, messages: Messages) {
    this.workspace = workspace;
    this.messages = messages;
    this.news = new DiskNews(messages);
    workspace.subscribe(({ past, conflicts }, before) => {
      // An edit or an undo may have ended the overlap.
      if (past !== before.past && conflicts.length > 0)
        this.turns.run(() => this.receive(workspace.getState().conflicts)).catch(messages.reportError);
    });
  }

  async open(backend: Backend | undefined): Promise<void> {
    this.workspace.setState({ backend });
    if (!backend) return;
    this.receiveProject(await backend.load());
    backend.watch?.((file) => {
      const take = async () =>
        file && !this.mayBeStale(file) ? this.receive([file]) : this.receiveProject(await backend.load());
      this.turns.run(take).catch(this.messages.reportError);
    });
  }

  /** Writes the unsaved files, or those of them in `only`. If it fails, the edits stay and `saveError` says why. */
  save(only?: FileRef[]): Promise<boolean> {
    const { workspace } = this;
    return this.turns.run(async () => {
      const isWanted = (file: FileRef) => only?.some((wanted) => isSameFile(wanted, file)) ?? true;
      workspace.setState({ saving: true });
      const saveError = await this.write(isWanted).catch(messageOf);
      workspace.setState({ saving: false, saveError });
      return saveError === undefined;
    });
  }

  /** The text of a file in conflict with the changes of both sides, and with those of `keep` where they overlap. */
  resolvedText(theirs: StoredFile, keep: 'mine' | 'theirs'): string | null {
    const base = this.workspace.pack(theirs.pack)?.saved[theirs.path]?.text ?? null;
    const mine = this.workspace.textOf(theirs) ?? null;
    return (keep === 'mine' ? merge(base, mine, theirs.text) : merge(base, theirs.text, mine)).text;
  }

  /** The choice is a step of undo, which leads to the other choice. */
  resolveConflict(theirs: StoredFile, keep: 'mine' | 'theirs'): void {
    const chosen = this.resolvedText(theirs, keep);
    this.markSaved(theirs, this.resolvedText(theirs, keep === 'mine' ? 'theirs' : 'mine'));
    const label = keep === 'mine' ? `Keep my ${theirs.path}` : `Take ${theirs.path} from disk`;
    this.workspace.transact(label, [{ ...theirs, text: chosen }]);
  }

  /** Does without a pack that cannot be read, until it can. */
  closePack(pack: Pack): void {
    this.closed.add(pack.key);
    this.letGo(pack);
  }

  /** Adds a pack that the backend holds, or brings the workspace's copy of it up to date. */
  receivePack({ key, name, writable, error, files }: StoredPack): void {
    if (error === undefined) this.closed.delete(key);
    else if (this.closed.has(key)) return;
    const known = this.workspace.pack(key);
    if (!known) {
      const texts = Object.fromEntries(files.map(({ path, text }) => [path, text]));
      const saved = Object.fromEntries(files.map(({ path, ...file }) => [path, file]));
      this.workspace.putPack({ key, name, writable, error, enabled: true, files: texts, saved });
      return;
    }
    if (known.error !== error || known.local) this.workspace.updatePack(key, () => ({ error, writable, local: false }));
    if (error !== undefined) return;
    const paths = new Set(files.map(({ path }) => path));
    const deleted = Object.keys(known.saved).filter((path) => !paths.has(path));
    this.receive(
      [...files, ...deleted.map((path) => ({ path, text: null, version: null }))].map((it) => ({ ...it, pack: key })),
    );
  }

  /** Only a fresh read tells a late echo from a file that was put back as it had been saved before. */
  private mayBeStale({ pack, path, version }: StoredFile): boolean {
    return this.written.has(version) && version !== (this.workspace.pack(pack)?.saved[path]?.version ?? null);
  }

  private receiveProject({ packs, words, limits, canCreatePacks }: Project): void {
    for (const pack of packs) this.receivePack(pack);
    const state = this.workspace.getState();
    for (const pack of state.packs) if (!pack.local && !packs.some(({ key }) => key === pack.key)) this.letGo(pack);
    const kept = <T>(old: T, read: T): T => (JSON.stringify(old) === JSON.stringify(read) ? old : read);
    this.workspace.setState({ canCreatePacks, words: kept(state.words, words), limits: kept(state.limits, limits) });
  }

  /** Closes a pack that the backend no longer has. With unsaved edits it stays, as if it had been dropped on the page. */
  private letGo(pack: Pack): void {
    const isEdited = dirtyFiles([pack]).some(({ path }) => pack.files[path] !== undefined);
    if (isEdited) this.workspace.updatePack(pack.key, () => ({ local: true, writable: false, error: undefined }));
    else this.workspace.removePack(pack.key);
    const outcome = isEdited ? 'It stays open here, as it has unsaved edits' : 'It has been closed';
    this.messages.toast(`The pack "${pack.name}" is no longer on disk. ${outcome}.`);
  }

  /** Merges changes from disk into the texts. One that overlaps with an unsaved edit becomes a conflict. */
  private receive(files: readonly StoredFile[]): void {
    for (const file of files) {
      const pack = this.workspace.pack(file.pack);
      if (!pack) continue;
      const { text: base = null, version = null } = pack.saved[file.path] ?? {};
      if (version === file.version) {
        this.setConflict(file);
        continue;
      }
      const mine = pack.files[file.path] ?? null;
      const { text, overlaps } = merge(base, mine, file.text);
      if (overlaps) this.setConflict(file, file);
      else this.markSaved(file, text);
      if (!overlaps && text !== mine) this.news.tell(file.path, { deleted: text === null, merged: text !== file.text });
    }
  }

  private async write(isWanted: (file: FileRef) => boolean, mayRetry = true): Promise<string | undefined> {
    const { workspace } = this;
    const { backend } = workspace.getState();
    const files = dirtyFiles(workspace.packs).filter(isWanted);
    if (files.length === 0) return undefined;
    if (!backend?.save) return 'There is no edit server to save to.';
    const changes = files
      .filter(({ pack }) => workspace.pack(pack)?.writable)
      .map((file) => ({
        ...file,
        text: workspace.textOf(file) ?? null,
        base: workspace.pack(file.pack)!.saved[file.path]?.version ?? null,
      }));
    const { versions = [], conflicts = [], error } = changes.length > 0 ? await backend.save(changes) : {};
    versions.forEach((version, i) => {
      this.written.add(version);
      this.markSaved({ ...changes[i]!, version });
    });
    // The disk may have changed just before the save, in a way that merges.
    this.receive(conflicts);
    if (mayRetry && conflicts.length > 0 && !workspace.getState().conflicts.some(isWanted))
      return this.write(isWanted, false);
    const locked = files.map(({ pack }) => workspace.pack(pack)).find((pack) => pack && !pack.writable);
    return error ?? (locked && `The pack "${locked.name}" is not a folder, so its changes cannot be written.`);
  }

  private setConflict(file: FileRef, theirs?: StoredFile): void {
    const { conflicts } = this.workspace.getState();
    const others = conflicts.filter((other) => !isSameFile(other, file));
    if (theirs || others.length < conflicts.length)
      this.workspace.setState({ conflicts: theirs ? [...others, theirs] : others });
  }

  /** Notes what the disk holds. With `edited`, the file's text changes too, in the same step and outside undo. */
  private markSaved(file: StoredFile, edited?: string | null): void {
    const { path, text, version } = file;
    const isNew = edited !== undefined && edited !== (this.workspace.textOf(file) ?? null);
    this.workspace.updatePack(file.pack, (pack) => {
      const { [path]: _old, ...saved } = pack.saved;
      return {
        ...(isNew && withTexts([pack], [{ ...file, text: edited }])[0]),
        saved: text === null ? saved : { ...saved, [path]: { text, version: version ?? '' } },
      };
    });
    this.setConflict(file);
  }
}
