import type { Data } from '@ethogram/core';
import type { ParamPlace } from '@ethogram/tools/view';
import { bare } from '../kit/format.ts';
import { withParam } from './param-text.ts';
import { editFile } from './transactions.ts';
import { fileAt } from './workspace-store.ts';

/** Of a table, `value` need only hold the entries that change. */
export function writeParam(place: ParamPlace, value: Data): void {
  const file = fileAt(place);
  if (!file) throw new Error(`The pack "${place.pack}" is not loaded.`);
  const label = `Set ${place.path.at(-1)} of ${bare(place.id)}`;
  editFile(label, file, (text) => withParam(text, place.path, value), { merge: label });
}
