import { crc32 } from '@exodus/bytes/crc.js';
// Not a dynamic import, with which Vite 7 cannot build a game's worker.
import {
  ERR_BAD_FORMAT,
  ERR_EOCDR_NOT_FOUND,
  ZipReader,
  type FileEntry,
  type Reader,
} from '@zip.js/zip.js/lib/zip-core-reader.js';
import { fileError } from '../../base/diagnostics/format.ts';
import type { Limits } from '../../base/limits.ts';
import { packBudget } from './budget.ts';
import { decodeText } from './decode.ts';
import { findRoot, insidePath } from './entry-names.ts';
import { isContentFile, isPackFile } from './pack-paths.ts';

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b;

const STORED = 0;
const DEFLATED = 8;
/** Deflate packs at most about 1,000 to 1, so a slice of this size unpacks to a few megabytes at worst. */
const SLICE = 4096;

const damaged = (name: string, why: string) => fileError('bad-zip', `The zip ${why}.`, name);

async function listEntries(zip: Uint8Array, name: string) {
  const readUint8Array = (offset: number, size: number) => new Uint8Array(zip.subarray(offset, offset + size));
  const reader = new ZipReader({ size: zip.length, readUint8Array } as Reader<Uint8Array>, {
    // Zip programs disagree on small things, and `insidePath` judges the names.
    strictness: 'tolerant',
    filenameValidation: 'tolerant',
  });
  const entries = await reader.getEntries().catch(({ message }: Error) => {
    const isCutOff = message === ERR_EOCDR_NOT_FOUND || message === ERR_BAD_FORMAT;
    throw damaged(name, isCutOff ? 'is cut off or damaged' : 'is damaged');
  });
  return entries.map((entry) => ({ entry, path: insidePath(decodeText(entry.rawFilename), name) }));
}

/**
 * Throws as soon as the data turns out longer than its entry said, so the limits can go by the stated size. zip.js
 * would inflate 256 kB at a time, of which a browser makes up to 256 MB before anything can count them.
 */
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

async function extract(zip: Uint8Array, entry: FileEntry, path: string, name: string): Promise<Uint8Array> {
  const { compressionMethod, compressedSize, uncompressedSize } = entry;
  if (entry.encrypted) throw damaged(name, 'is locked with a password');
  if (compressionMethod !== STORED && compressionMethod !== DEFLATED)
    throw damaged(name, 'is compressed with another method than deflate');
  // This reads no data. It finds where the data starts, and that it is inside the zip and no other file's.
  await entry.getData(new WritableStream(), { checkOverlappingEntryOnly: true }).catch(() => {
    throw damaged(name, 'is damaged');
  });
  const start = entry.localDirectory!.dataOffset;
  let bytes = zip.subarray(start, start + compressedSize);
  try {
    if (compressionMethod === DEFLATED) bytes = await inflate(bytes, uncompressedSize);
  } catch {
    const why = 'does not unpack to its stated size, which the limit "fileBytes" is checked by';
    throw damaged(name, `is damaged: ${path} ${why}`);
  }
  if (bytes.length !== uncompressedSize || crc32(bytes) !== entry.crc32)
    throw damaged(name, `is damaged: ${path} fails its checksum`);
  return bytes;
}

/** The files of a pack in a zip. */
export async function unzip(zip: Uint8Array, name: string, limits: Limits): Promise<Record<string, Uint8Array>> {
  const entries = await listEntries(zip, name);
  const root = findRoot(entries.map(({ path }) => path));
  const spend = packBudget(limits);
  const json = entries.filter(({ path }) => path.startsWith(root) && isPackFile(path.slice(root.length)));
  const content = new Set(json.filter(({ path }) => isContentFile(path.slice(root.length))));
  for (const { path, entry } of content) {
    const excess = spend(entry.uncompressedSize);
    if (excess) throw fileError('limit', excess, `${name}/${path}`);
  }
  // The game's own JSON files come along as far as the limits leave room.
  const wanted = json.filter((each) => content.has(each) || !spend(each.entry.uncompressedSize));

  const files: Record<string, Uint8Array> = {};
  for (const { path, entry } of wanted) {
    // What has contents is a file, even if its attributes say otherwise.
    if (entry.directory && entry.uncompressedSize === 0) continue;
    if (files[path.slice(root.length)]) throw damaged(name, `holds ${path} twice`);
    files[path.slice(root.length)] = await extract(zip, entry as FileEntry, path, name);
  }
  return files;
}
