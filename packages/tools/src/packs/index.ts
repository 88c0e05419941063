export type { FileKind } from '#toolkit';
export { lint } from '../lint/lint.ts';
export { originOf, type Origin } from './origin.ts';
export { writeBundle, writeZip } from './write-pack.ts';
