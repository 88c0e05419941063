export { decodeText } from '../source/decode.ts';
export { isPackFile, kindOfPath } from '../source/pack-paths.ts';
export { writeBundle, writeZip } from '../source/write-pack.ts';
export { insertValue, moveValue, removeValue, renameKey, setField, setValue } from '../authoring/edit-text.ts';
export { editsAsMod } from '../authoring/edits-as-mod.ts';
export { pathAt, rangeAt, valueAt, type Path } from '../authoring/paths.ts';
export { formatJson } from '../authoring/print.ts';
export { diff as patchBetween } from '../authoring/diff.ts';
