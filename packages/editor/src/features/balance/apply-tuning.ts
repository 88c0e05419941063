import type { Data } from '@ethogram/core';
import type { ParamPlace } from '@ethogram/tools/view';
import { withParam } from '../../workspace/param-text.ts';
import { transact, type FileChange } from '../../workspace/transactions.ts';
import { fileAt, isSameFile, textOf } from '../../workspace/workspace-store.ts';

/** Writes all the values or none, as one step of undo. */
export function applyTuning(settings: readonly { place: ParamPlace; value: Data }[]): void {
  const changes: FileChange[] = [];
  for (const { place, value } of settings) {
    const file = fileAt(place);
    const text = file && (changes.findLast((change) => isSameFile(change, file))?.text ?? textOf(file));
    if (!file || text === undefined) throw new Error(`${place.file} is no longer in the pack "${place.pack}".`);
    changes.push({ ...file, text: withParam(text, place.path, value) });
  }
  transact('Apply tuning', changes);
}
