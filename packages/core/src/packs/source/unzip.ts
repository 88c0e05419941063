import { crc32 } from '@exodus/bytes/crc.js';
import { fileError } from '../../base/diagnostics/format.ts';
import type { Limits } from '../../base/limits.ts';
import { packBudget } from './budget.ts';
import { decodeText } from './decode.ts';
import { findRoot, insidePath } from './entry-names.ts';
import { isContentFile, isPackFile } from './pack-paths.ts';

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b;

/** Deflate packs at most about 1,000 to 1, so a slice of this size unpacks to a few megabytes at worst. */
const SLICE = 4096;

/** Throws as soon as the data turns out longer than its entry said. */
async function inflate(packed: Uint8Array, size: number): Promise<Uint8Array> {
  const bytes = new Uint8Array(size);
  let at = 0;
  let filled = 0;
  const slices = new ReadableStream<BufferSource>({
    pull: (stream) => (at < packed.length ? stream.enqueue(packed.slice(at, (at += SLICE))) : stream.close()),
  });
  const write = (chunk: Uint8Array): void => {
    bytes.set(chunk, filled);
    filled += chunk.length;
  };
  await slices.pipeThrough(new DecompressionStream('deflate-raw')).pipeTo(new WritableStream({ write }));
  return bytes;
}

/**
 * The files of a pack in a zip. The directory is read here because the small zip libraries believe the sizes that it
 * states and test no checksum, so that a bomb would be unpacked and a damaged file taken as whole.
 */
export async function unzip(zip: Uint8Array, name: string, limits: Limits): Promise<Record<string, Uint8Array>> {
  const damaged = (why: string) => fileError('bad-zip', `The zip ${why}.`, name);
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const short = (at: number): number => (at >= 0 && at + 2 <= zip.length ? view.getUint16(at, true) : NaN);
  const long = (at: number): number => short(at) + short(at + 2) * 0x10000;

  let end = zip.length - 22;
  while (long(end) !== 0x06054b50) if (--end < 0 || end < zip.length - 70_000) throw damaged('is cut off or damaged');
  const end64 = long(end - 20) === 0x07064b50 ? long(end - 12) : undefined;
  let at = end64 === undefined ? long(end + 16) : long(end64 + 48);
  const entries = [];
  for (let left = end64 === undefined ? short(end + 10) : long(end64 + 32); left > 0; left--) {
    if (long(at) !== 0x02014b50) throw damaged('is damaged');
    const extra = at + 46 + short(at + 28);
    const extraEnd = extra + short(at + 30);
    // In a zip64, each of these that is all ones stands in an extra field instead.
    let wide = extra;
    while (wide < extraEnd && short(wide) !== 1) wide += 4 + short(wide + 2);
    const field = (offset: number): number =>
      long(at + offset) === 0xffffffff && wide < extraEnd
        ? long((wide += 8) - 4) + long(wide) * 0x100000000
        : long(at + offset);
    const path = insidePath(decodeText(zip.subarray(at + 46, extra)), name);
    entries.push({ path, size: field(24), packedSize: field(20), header: field(42), record: at });
    at = extraEnd + short(at + 32);
  }

  const root = findRoot(entries.map(({ path }) => path));
  const spend = packBudget(limits);
  const json = entries.filter(({ path }) => path.startsWith(root) && isPackFile(path.slice(root.length)));
  const content = new Set(json.filter(({ path }) => isContentFile(path.slice(root.length))));
  for (const { path, size } of content) {
    const excess = spend(size);
    if (excess) throw fileError('limit', excess, `${name}/${path}`);
  }
  // The game's own JSON files come along as far as the limits leave room.
  const wanted = json.filter((entry) => content.has(entry) || !spend(entry.size));
  const files: Record<string, Uint8Array> = {};
  let packedTotal = 0;
  for (const { path, size, packedSize, header, record } of wanted) {
    const method = short(record + 10);
    if (short(record + 8) & 1) throw damaged('is locked with a password');
    if (method !== 0 && method !== 8) throw damaged('is compressed with another method than deflate');
    if (files[path.slice(root.length)]) throw damaged(`holds ${path} twice`);
    if (!((packedTotal += packedSize) <= zip.length)) throw damaged('is damaged');
    const start = header + 30 + short(header + 26) + short(header + 28);
    let bytes = zip.subarray(start, start + packedSize);
    try {
      if (method) bytes = await inflate(bytes, size);
    } catch {
      throw damaged(
        `is damaged: ${path} does not unpack to its stated size, which the limit "fileBytes" is checked by`,
      );
    }
    if (bytes.length !== size || crc32(bytes) !== long(record + 16))
      throw damaged(`is damaged: ${path} fails its checksum`);
    files[path.slice(root.length)] = bytes;
  }
  return files;
}
