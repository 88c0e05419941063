export type { FileKind } from '../catalog/catalog.ts';
export { originOf, type Origin } from '../catalog/origin.ts';
export { lint } from '../lint/lint.ts';
export { writeBundle, writeZip } from '../source/write-pack.ts';
