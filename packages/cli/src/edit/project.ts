import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { defaultLimits, type Limits } from '@ethogram/core';
import { reasonOf, WrongCall } from '../shared/failure.ts';
import { distinctPaths, folderOf, readPacks, type PackOptions } from '../shared/packs.ts';
import { note } from '../shared/terminal.ts';
import { readDeclarations } from '../shared/words-file.ts';
import { isBlank, OpenPack } from './open-pack.ts';
import type { DiskChange, ServedProject } from './protocol.ts';
import { watchContent } from './watch-content.ts';

interface ProjectOptions extends PackOptions {
  mods?: string;
}

/** Links are passed over, since they could lead anywhere. */
function modsIn(folder: string | undefined): string[] {
  if (folder === undefined || !existsSync(folder)) return [];
  if (!statSync(folder).isDirectory()) throw new WrongCall(`--mods must be a folder, and ${folder} is a file.`);
  const isPack = (name: string) => ['pack.json', 'pack.jsonc'].some((file) => existsSync(join(folder, name, file)));
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => (entry.isDirectory() ? isPack(entry.name) : entry.isFile() && /\.zip$/i.test(entry.name)))
    .filter(({ name }) => !name.startsWith('.'))
    .map(({ name }) => join(folder, name))
    .sort();
}

/** All that the server may read and write. */
export class Project {
  readonly packs: OpenPack[] = [];
  readonly listeners = new Set<(change: DiskChange) => void>();
  readonly options: ProjectOptions;
  readonly limits: Limits;
  private words: object[];
  /** Why the words cannot be read just now, so that it is said once. */
  private wordsProblem: string | undefined;

  private constructor(options: ProjectOptions) {
    this.options = options;
    this.limits = { ...defaultLimits, ...options.limit };
    this.words = readDeclarations(options.words);
  }

  /** Packs with mistakes are opened, to be mended. Ones that cannot be read at all are refused. */
  static async open(paths: readonly string[], options: ProjectOptions): Promise<Project> {
    const project = new Project(options);
    const roots: string[] = [];
    for (const path of distinctPaths(paths)) {
      const [pack] = isBlank(path) ? [] : await readPacks([path], project.limits);
      roots.push((pack && folderOf(path, pack)) ?? path);
    }
    for (const root of distinctPaths([...roots, ...modsIn(options.mods)]))
      await project.add(root, !roots.includes(root));
    return project;
  }

  async watch(): Promise<void> {
    const { words } = this.options;
    await Promise.all(this.packs.map((pack) => this.watchPack(pack)));
    if (words !== undefined) await watchContent(realpathSync(words), () => this.refreshWords());
  }

  /** Takes in a pack that was made while the server runs. */
  async adopt(path: string): Promise<OpenPack> {
    let pack = this.packs.find((known) => known.path === realpathSync(path));
    if (!pack) await this.watchPack((pack = await this.add(path, true)));
    await this.refresh(pack);
    this.announce({ type: 'project' });
    return pack;
  }

  async describe(): Promise<ServedProject> {
    for (const pack of this.packs) await this.refresh(pack);
    const canCreatePacks = this.options.mods !== undefined;
    const packs = this.packs.filter(({ isGone }) => !isGone).map(({ served }) => served);
    // JSON cannot hold Infinity.
    const limits = Object.entries(this.options.limit ?? {}).map(
      ([name, value]) => [name, Math.min(value, Number.MAX_SAFE_INTEGER)] as const,
    );
    return { packs, words: this.words, limits: Object.fromEntries(limits), canCreatePacks };
  }

  private async add(path: string, isMod: boolean): Promise<OpenPack> {
    const pack = new OpenPack(path, isMod, this.limits);
    this.packs.push(pack);
    await pack.refresh();
    return pack;
  }

  private watchPack(pack: OpenPack): Promise<void> {
    return watchContent(pack.path, () => void this.refresh(pack));
  }

  private async refresh(pack: OpenPack): Promise<void> {
    for (const change of await pack.refresh()) this.announce(change);
  }

  private refreshWords(): void {
    try {
      this.words = readDeclarations(this.options.words);
      this.wordsProblem = undefined;
      this.announce({ type: 'project' });
    } catch (error) {
      const problem = reasonOf(error);
      if (problem !== this.wordsProblem) note(`${problem} The last good words stay in use.`);
      this.wordsProblem = problem;
    }
  }

  private announce(change: DiskChange): void {
    for (const listener of this.listeners) listener(change);
  }
}
