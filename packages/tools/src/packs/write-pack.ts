import { zipSync } from 'fflate';
import type { PackFiles } from '#core';
import { compareText, decodeText, isPackFile } from '#toolkit';

/** The files in order and as plain UTF-8 with line feeds, so that a checkout on Windows packs to the same bytes. */
function cleanFiles({ files }: PackFiles): [string, string][] {
  return Object.entries(files)
    .filter(([path]) => isPackFile(path))
    .map(([path, data]): [string, string] => [path.normalize(), decodeText(data).replace(/\r\n?/g, '\n')])
    .sort(([a], [b]) => compareText(a, b));
}

/** A pack as one JSON file. Comments are kept, and the same pack always gives the same text. */
export function writeBundle(pack: PackFiles): string {
  return `${JSON.stringify({ format: 1, files: Object.fromEntries(cleanFiles(pack)) }, null, 2)}\n`;
}

/** A pack as a zip. The same pack always gives the same bytes. */
export function writeZip(pack: PackFiles): Uint8Array {
  const files = Object.fromEntries(cleanFiles(pack).map(([path, text]) => [path, new TextEncoder().encode(text)]));
  // A zip stores local time, so a local date is the one that reads the same in every time zone.
  return zipSync(files, { level: 9, mtime: new Date(2000, 0, 1, 12) });
}
