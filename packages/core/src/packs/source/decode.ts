import { windows1252toString } from '@exodus/bytes/single-byte.js';
import { utf16toStringLoose } from '@exodus/bytes/utf16.js';

type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

/** Reads UTF-8 or UTF-16, or else Windows-1252, and says which. A byte-order mark stays at the start of the text. */
export function decodeBytes(bytes: Uint8Array): { text: string; encoding: Encoding } {
  const [first, second] = bytes;
  const pairs = bytes.subarray(0, bytes.length - (bytes.length % 2));
  if ((first === 0xff && second === 0xfe) || (first && second === 0))
    return { text: utf16toStringLoose(pairs, 'uint8-le'), encoding: 'utf-16le' };
  if ((first === 0xfe && second === 0xff) || (first === 0 && second))
    return { text: utf16toStringLoose(pairs, 'uint8-be'), encoding: 'utf-16be' };
  try {
    return { text: new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes), encoding: 'utf-8' };
  } catch {
    // This is not left to TextDecoder, which reads it as Latin-1 in some versions of Node.
    return { text: windows1252toString(bytes), encoding: 'windows-1252' };
  }
}

/** The text of a file, without its byte-order mark. */
export const decodeText = (data: string | Uint8Array): string =>
  (typeof data === 'string' ? data : decodeBytes(data).text).replace(/^\uFEFF+/, '');
