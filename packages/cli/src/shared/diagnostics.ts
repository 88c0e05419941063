import { join } from 'node:path';
import { formatDiagnostic, type Diagnostic } from '@ethogram/core';
import { plural } from './terminal.ts';

const packPaths = new Map<string, string>();

/** Lets messages about a pack give paths that a terminal can open. */
export function rememberPackPath(id: string, path: string): void {
  packPaths.set(id, path);
}

export const pathOf = ({ pack, file }: { pack: string; file: string }): string =>
  file && packPaths.has(pack) ? join(packPaths.get(pack)!, file) : file;

export const countErrors = (diagnostics: readonly Diagnostic[]): number =>
  diagnostics.filter(({ severity }) => severity === 'error').length;

/** Each diagnostic, then how many there are. */
export function formatDiagnostics(diagnostics: readonly Diagnostic[]): string {
  const errors = countErrors(diagnostics);
  return [
    ...diagnostics.map((diagnostic) => formatDiagnostic({ ...diagnostic, file: pathOf(diagnostic) })),
    `${plural(errors, 'error')}, ${plural(diagnostics.length - errors, 'warning')}.`,
  ].join('\n\n');
}
