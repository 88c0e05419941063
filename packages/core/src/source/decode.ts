/** The text of a file, however it was saved: UTF-8 or UTF-16, with or without a byte-order mark, or Windows-1252. */
export function decodeText(data: string | Uint8Array): string {
  if (typeof data === 'string') return data.replace(/^\uFEFF+/, '');
  const [first, second] = data;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder('utf-16le').decode(data);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder('utf-16be').decode(data);
  try {
    return decodeText(new TextDecoder('utf-8', { fatal: true }).decode(data));
  } catch {
    return new TextDecoder('windows-1252').decode(data);
  }
}
