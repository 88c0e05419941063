import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { checkPacks, ContentError, type Content, type Diagnostic, type Limits, type PackFiles } from '@ethogram/core';
import { decodeText, isPackFile } from '@ethogram/tools/authoring';
import { readPackPath } from '@ethogram/core/node';
import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { formatDiagnostics, rememberPackPath } from './diagnostics.ts';
import { WrongCall } from './failure.ts';
import { note } from './terminal.ts';
import { readWords } from './words-file.ts';

export interface PackOptions {
  words?: string;
  limit?: Partial<Limits>;
}

/** A top-level key of a pack's pack.json, unchecked. */
export function manifestValue({ files }: PackFiles, key: string): ReturnType<typeof parseTree> {
  const manifest = Object.keys(files).find((path) => !path.includes('/'));
  try {
    const tree = manifest === undefined ? undefined : parseTree(decodeText(files[manifest]!));
    return tree && findNodeAtLocation(tree, [key]);
  } catch {
    // Nested too deeply to parse, which the checker reports.
    return undefined;
  }
}

/** The `PACK…` arguments, each once. A path that is not there is a wrong call. */
export function distinctPaths(paths: readonly string[]): string[] {
  const byRealPath = paths.map((path) => {
    if (!existsSync(path)) throw new WrongCall(`There is no folder or file ${path}.`);
    return [realpathSync(path), path] as const;
  });
  return [...new Map(byRealPath).values()];
}

/** The folder of a pack that was read from `path`, or nothing if it is a zip or a bundle. */
export function folderOf(path: string, pack: PackFiles): string | undefined {
  if (statSync(path).isDirectory()) return path;
  return isPackFile(basename(path)) && pack.name === dirname(path) ? pack.name : undefined;
}

/** @throws ContentError with the troubles of every pack that cannot be read. */
export async function readPacks(paths: readonly string[], limits?: Partial<Limits>): Promise<PackFiles[]> {
  const packs: PackFiles[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const path of distinctPaths(paths)) {
    try {
      const pack = await readPackPath(path, { limits });
      const id: unknown = manifestValue(pack, 'id')?.value;
      rememberPackPath(pack.name, pack.name);
      if (typeof id === 'string') rememberPackPath(id, pack.name);
      packs.push(pack);
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      diagnostics.push(...error.diagnostics);
    }
  }
  if (diagnostics.length > 0) throw new ContentError(diagnostics);
  return packs;
}

/**
 * Reads and checks packs, and shows their warnings on standard error.
 * @throws ContentError if they have errors.
 */
export async function loadPacks(
  paths: readonly string[],
  options: PackOptions,
): Promise<{ content: Content; packs: PackFiles[] }> {
  const words = readWords(options.words);
  const packs = await readPacks(paths, options.limit);
  const { content, diagnostics } = checkPacks(packs, { words, limits: options.limit });
  if (!content) throw new ContentError(diagnostics);
  if (diagnostics.length > 0) note(`${formatDiagnostics(diagnostics)}\n`);
  return { content, packs };
}
