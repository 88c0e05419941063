import { createHash } from 'node:crypto';
import { windows1252fromString } from '@exodus/bytes/single-byte.js';
import { utf16fromStringLoose } from '@exodus/bytes/utf16.js';
import { decodeBytes } from '@ethogram/tools/authoring';

export const versionOf = (data: string | Uint8Array): string =>
  createHash('sha256').update(data).digest('hex').slice(0, 20);

/** Encodes text as `old` was encoded, byte-order mark and all. Text that Windows-1252 cannot hold becomes UTF-8. */
export function encodeLike(old: Uint8Array | undefined, text: string): Uint8Array {
  const before = decodeBytes(old ?? new Uint8Array());
  const marked = before.text.startsWith('\uFEFF') ? `\uFEFF${text}` : text;
  switch (before.encoding) {
    case 'utf-8':
      return Buffer.from(marked);
    case 'utf-16le':
      return utf16fromStringLoose(marked, 'uint8-le');
    case 'utf-16be':
      return utf16fromStringLoose(marked, 'uint8-be');
    case 'windows-1252':
      try {
        return windows1252fromString(text);
      } catch {
        return Buffer.from(text);
      }
  }
}
