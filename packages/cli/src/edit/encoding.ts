import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';

export const versionOf = (data: string | Uint8Array): string =>
  createHash('sha256').update(data).digest('hex').slice(0, 20);

function toWindows1252(text: string): Buffer | undefined {
  const characters = new TextDecoder('windows-1252').decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  const bytes = Array.from(text, (character) => characters.indexOf(character));
  return bytes.includes(-1) ? undefined : Buffer.from(bytes);
}

/** Encodes text as `old` was encoded, byte-order mark and all. Text that Windows-1252 cannot hold becomes UTF-8. */
export function encodeLike(old: Uint8Array | undefined, text: string): Buffer {
  if (!old) return Buffer.from(text);
  const [first, second, third] = old;
  const marked = `\uFEFF${text}`;
  if (first === 0xff && second === 0xfe) return Buffer.from(marked, 'utf16le');
  if (first === 0xfe && second === 0xff) return Buffer.from(marked, 'utf16le').swap16();
  if (first && second === 0) return Buffer.from(text, 'utf16le');
  if (first === 0 && second) return Buffer.from(text, 'utf16le').swap16();
  if (first === 0xef && second === 0xbb && third === 0xbf) return Buffer.from(marked);
  return (isUtf8(old) ? undefined : toWindows1252(text)) ?? Buffer.from(text);
}
