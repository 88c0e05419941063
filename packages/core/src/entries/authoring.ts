export { decodeText } from '../source/decode.ts';
export { isPackFile, kindOfPath } from '../source/pack-paths.ts';
export { writeBundle, writeZip } from '../source/write-pack.ts';
