import type { Data } from '@ethogram/core';
import type { ParamPlace } from '@ethogram/tools/view';
import { bare } from '../kit/format.ts';
import type { Session } from '../session/session.ts';
import { withParam } from './param-text.ts';

/** Of a table, `value` need only hold the entries that change. */
export function writeParam(session: Session, place: ParamPlace, value: Data): void {
  const file = session.workspace.fileAt(place);
  if (!file) throw new Error(`The pack "${place.pack}" is not loaded.`);
  const label = `Set ${place.path.at(-1)} of ${bare(place.id)}`;
  session.workspace.editFile(label, file, (text) => withParam(text, place.path, value), { merge: label });
}
