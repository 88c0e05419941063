import { fileError } from '../../base/diagnostics/format.ts';
import { isClutter, isManifest } from './pack-paths.ts';

/** A name from an archive, with forward slashes. One that leads out of the pack is refused. */
export function insidePath(written: string, pack: string): string {
  const parts = written.split(/[\\/]/);
  if (parts.includes('..') || /^([\\/]|[a-z]:)/i.test(written)) {
    throw fileError(
      'unsafe-path',
      `The path "${written}" leads outside the pack. Paths may not hold ../ or be absolute.`,
      pack,
    );
  }
  return parts.filter((part) => part && part !== '.').join('/');
}

/** The folder, with its slash, that holds the topmost pack.json: zipping a folder puts everything inside one. */
export function findRoot(paths: readonly string[]): string {
  const roots = paths
    .map((path) => path.split('/'))
    .filter((parts) => isManifest(parts.at(-1)!) && !parts.some(isClutter))
    .sort((a, b) => a.length - b.length);
  const [first, second] = roots;
  return first && first.length !== second?.length ? [...first.slice(0, -1), ''].join('/') : '';
}
