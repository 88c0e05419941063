import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { test as base } from '@playwright/test';
import { mendFill } from './mend-fill.ts';
import { startEditor, writeFiles } from './processes.ts';
import { commandFolder, repository } from './test-build.ts';

export { expect } from '@playwright/test';
export { editorFolder } from './test-build.ts';

/** The command, for `node`. */
export const commandFile = join(commandFolder, 'main.js');

interface EditOptions {
  /** Each a path from the repository's root, or files by path. Default: `content`. */
  packs?: (string | Record<string, unknown>)[];
  words?: object[];
  /** Lets the editor make new mods. */
  mods?: boolean;
  port?: number;
}

interface Editing {
  url: string;
  /** Where the copies are. */
  packs: string[];
  mods: string;
  stop: () => Promise<unknown>;
  /** Starts another server on the same packs, and gives its address. */
  serveAgain: (port?: number) => Promise<string>;
}

/** `edit()` runs `ethogram edit` on temporary copies of packs until the test ends. */
export const test = base.extend<{ edit: (options?: EditOptions) => Promise<Editing> }>({
  context: async ({ context, browserName }, use) => {
    if (browserName === 'firefox') await mendFill(context);
    await use(context);
  },
  edit: async ({}, use) => {
    const cleanUps: (() => unknown)[] = [];
    await use(async ({ packs: sources = ['content'], words, mods, port = 0 } = {}) => {
      const folder = mkdtempSync(join(tmpdir(), 'ethogram-'));
      cleanUps.unshift(() => rmSync(folder, { recursive: true, force: true }));
      const packs = sources.map((source, index) => {
        if (typeof source !== 'string') return writeFiles(join(folder, `pack-${index + 1}`), source);
        cpSync(resolve(repository, source), join(folder, basename(source)), { recursive: true });
        return join(folder, basename(source));
      });
      if (words) writeFiles(folder, { 'words.json': words });
      const flags = [...(words ? ['--words', 'words.json'] : []), ...(mods ? ['--mods', 'mods'] : [])];
      const serve = async (at: number) => {
        const args = [...packs, ...flags, '--port', String(at)];
        const editor = await startEditor(commandFile, args, folder, join(folder, 'drafts'));
        cleanUps.unshift(editor.stop);
        return editor;
      };
      const { url, stop } = await serve(port);
      return { url, packs, mods: join(folder, 'mods'), stop, serveAgain: async (at = 0) => (await serve(at)).url };
    });
    for (const cleanUp of cleanUps) await cleanUp();
  },
});
