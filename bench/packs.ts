import { fileURLToPath } from 'node:url';
import { checkPacks, ContentError, type Content, type LoadOptions, type PackFiles } from '@ethogram/core';
import { readPackPath } from '@ethogram/core/node';

/** `run.ts` sets it, as this file runs from a bundle. */
export const root = process.env.ETHOGRAM_ROOT ?? fileURLToPath(new URL('..', import.meta.url));

export const shipped = (folder: string): Promise<PackFiles> => readPackPath(`${root}/${folder}`);

/** The pack `bench`, from files given as objects. */
export function packOf(files: Record<string, object>, requires: Record<string, string> = {}): PackFiles {
  const all = { 'pack.json': { format: 1, id: 'bench', version: '1.0.0', requires }, ...files };
  return {
    name: 'bench',
    files: Object.fromEntries(Object.entries(all).map(([path, file]) => [path, JSON.stringify(file, null, 2)])),
  };
}

export function contentOf(packs: readonly PackFiles[], options?: LoadOptions): Content {
  const { content, diagnostics } = checkPacks(packs, options);
  if (!content) throw new ContentError(diagnostics);
  return content;
}
