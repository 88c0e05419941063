import { defaultLimits, type Diagnostic, type Limits } from '@ethogram/core';
import { Store } from '../kit/store.ts';
import type { Backend, FileRef, Project, StoredFile } from './backend.ts';
import { traveled, withoutPack, withStep, type FileChange, type History } from './history.ts';
import { isSameFile, packFiles, packNamed, type Pack } from './packs.ts';

export interface WorkspaceState extends History {
  backend?: Backend;
  words: Project['words'];
  limits?: Project['limits'];
  canCreatePacks: boolean;
  /** Files that changed on disk in a place that is also edited here, as the disk has them. */
  conflicts: readonly StoredFile[];
  saving: boolean;
  saveError?: string;
  /** Of the last check. */
  diagnostics: readonly Diagnostic[];
  /** The texts that the diagnostics are of, once those include lint's. */
  diagnosed?: Texts;
  /** Whether the texts have changed since the world last took them. */
  checking: boolean;
  /** The packs as they last passed: what runs, and what the locations in its descriptions refer to. */
  good: readonly Pack[];
  /** Where errors make `good` differ from the texts: an earlier text of a file, or null if it is left out. */
  standIns: readonly FileChange[];
}

/** All that a check depends on. */
export type Texts = Pick<WorkspaceState, 'packs' | 'words' | 'limits'>;

export function differ(a: Texts, b: Texts): boolean {
  if (a.words !== b.words || a.limits !== b.limits) return true;
  if (a.packs === b.packs) return false;
  const [these, those] = [packFiles(a.packs), packFiles(b.packs)];
  return these.length !== those.length || these.some((pack, i) => pack.files !== those[i]!.files);
}

/** Whether the diagnostics, with lint's, are those of the present texts. That may be so before the world has taken them. */
export const isDiagnosed = (state: WorkspaceState): boolean => !!state.diagnosed && !differ(state.diagnosed, state);

/** The open packs as text, with the edits made to them. */
export class Workspace extends Store<WorkspaceState> {
  constructor() {
    super({
      words: [],
      canCreatePacks: false,
      packs: [],
      past: [],
      future: [],
      conflicts: [],
      saving: false,
      diagnostics: [],
      checking: true,
      good: [],
      standIns: [],
    });
  }

  get packs(): readonly Pack[] {
    return this.getState().packs;
  }

  /** Those of the game, over the defaults. */
  get limits(): Limits {
    return { ...defaultLimits, ...this.getState().limits };
  }

  pack(key: string): Pack | undefined {
    return this.packs.find((pack) => pack.key === key);
  }

  textOf({ pack, path }: FileRef, packs = this.packs): string | undefined {
    return packs.find(({ key }) => key === pack)?.files[path];
  }

  /** The file that a diagnostic or another of core's locations, which name a pack by its id, points into. */
  fileAt(location: { pack: string; file: string }): FileRef | undefined {
    const pack = packNamed(this.packs, location.pack);
    return pack && { pack: pack.key, path: location.file };
  }

  /** The only way to change a file. Changes that follow each other quickly with the same `merge` are undone as one. */
  transact(label: string, files: readonly FileChange[], { merge }: { merge?: string } = {}): void {
    const changes = files
      .filter((file) => files.findLast((other) => isSameFile(file, other)) === file)
      .map(({ pack, path, text }) => ({ pack, path, before: this.textOf({ pack, path }) ?? null, after: text }))
      .filter(({ before, after }) => before !== after);
    if (changes.length > 0) this.setState((history) => withStep(history, { label, changes, merge, time: Date.now() }));
  }

  /** A transaction over the present text of one file. */
  editFile(label: string, file: FileRef, edit: (text: string) => string, options?: { merge?: string }): void {
    const text = this.textOf(file);
    if (text === undefined) throw new Error(`There is no file ${file.path}.`);
    this.transact(label, [{ pack: file.pack, path: file.path, text: edit(text) }], options);
  }

  /** Gives the file whose change on disk stands in the way, if one does. The step is then dropped. */
  undo(): FileRef | undefined {
    return this.travel('undo');
  }

  redo(): FileRef | undefined {
    return this.travel('redo');
  }

  updatePack(key: string, change: (pack: Pack) => Partial<Pack>): void {
    this.setState({ packs: this.packs.map((pack) => (pack.key === key ? { ...pack, ...change(pack) } : pack)) });
  }

  /** Adds a pack, or replaces the one with its key. */
  putPack(added: Pack): void {
    const { packs } = this;
    this.setState({
      packs: this.pack(added.key) ? packs.map((pack) => (pack.key === added.key ? added : pack)) : [...packs, added],
    });
  }

  removePack(key: string): void {
    this.setState((state) => ({
      ...withoutPack(state, key),
      conflicts: state.conflicts.filter(({ pack }) => pack !== key),
    }));
  }

  private travel(way: 'undo' | 'redo'): FileRef | undefined {
    const { obstacle, ...history } = traveled(this.getState(), way);
    this.setState(history);
    return obstacle;
  }
}
