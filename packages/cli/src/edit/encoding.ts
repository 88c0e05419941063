import { createHash } from 'node:crypto';
import { decodeText } from '@ethogram/tools/authoring';

export const versionOf = (data: string | Uint8Array): string =>
  createHash('sha256').update(data).digest('hex').slice(0, 20);

const UPPER_HALF = decodeText(Uint8Array.from({ length: 128 }, (_, index) => 128 + index));
const WINDOWS_1252 = String.fromCharCode(...Array(128).keys()) + UPPER_HALF;

function toWindows1252(text: string): Buffer | undefined {
  const bytes = Array.from(text, (character) => WINDOWS_1252.indexOf(character));
  return bytes.includes(-1) ? undefined : Buffer.from(bytes);
}

const ENCODERS = [
  ...['', '\uFEFF'].flatMap((mark) => [
    (text: string) => Buffer.from(mark + text),
    (text: string) => Buffer.from(mark + text, 'utf16le'),
    (text: string) => Buffer.from(mark + text, 'utf16le').swap16(),
  ]),
  toWindows1252,
];

/** Encodes text as `old` was encoded, byte-order mark and all. Text that Windows-1252 cannot hold becomes UTF-8. */
export function encodeLike(old: Uint8Array | undefined, text: string): Buffer {
  if (!old) return Buffer.from(text);
  const oldText = decodeText(old);
  return ENCODERS.find((encode) => encode(oldText)?.equals(old))?.(text) ?? Buffer.from(text);
}
