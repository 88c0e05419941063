import { windows1252toString } from '@exodus/bytes/single-byte.js';
import { utf16toStringLoose } from '@exodus/bytes/utf16.js';

// Windows-1252 is not left to TextDecoder, which reads it as Latin-1 in some versions of Node.
function decodeBytes(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const pairs = bytes.subarray(0, bytes.length - (bytes.length % 2));
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return utf16toStringLoose(pairs, 'uint8-le');
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return utf16toStringLoose(pairs, 'uint8-be');
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return windows1252toString(bytes);
  }
}

/** The text of a file in UTF-8 or UTF-16, with or without a byte-order mark, or else in Windows-1252. */
export const decodeText = (data: string | Uint8Array): string =>
  (typeof data === 'string' ? data : decodeBytes(data)).replace(/^\uFEFF+/, '');
