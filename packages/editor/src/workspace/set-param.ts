import type { Data } from '@ethogram/core';
import type { ParamPlace } from '@ethogram/tools/view';
import { bare } from '../kit/format.ts';
import { withParam } from './param-text.ts';
import { editFile } from './transactions.ts';
import { fileAt } from './workspace-store.ts';

type Redirect = (place: ParamPlace, value: Data) => boolean;
let redirect: Redirect | undefined;

/** Offers every change of a parameter to `write` first, which returns true if it has put the value somewhere. */
function redirectParams(write: Redirect | undefined): void {
  redirect = write;
}

/** Of a table, `value` need only hold the entries that change. */
export function writeParam(place: ParamPlace, value: Data): void {
  if (redirect?.(place, value)) return;
  const file = fileAt(place);
  if (!file) throw new Error(`The pack "${place.pack}" is not loaded.`);
  const label = `Set ${place.path.at(-1)} of ${bare(place.id)}`;
  editFile(label, file, (text) => withParam(text, place.path, value), { merge: label });
}
