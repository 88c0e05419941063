import type { Data } from '@ethogram/core';
import type { EditPlace } from '@ethogram/tools/view';
import { alikeForAll, followFiles, textWith } from '../../fields/write-param.ts';
import type { Session } from '../../session/session.ts';
import type { FileChange } from '../../workspace/history.ts';
import { isSameFile } from '../../workspace/packs.ts';

/** Writes all the values or none, as one step of undo. */
export function applyTuning(session: Session, settings: readonly { place: EditPlace; value: Data }[]): void {
  const changes: FileChange[] = [];
  for (const { place, value } of settings) {
    const file = session.workspace.fileAt(place);
    const text =
      file && (changes.findLast((change) => isSameFile(change, file))?.text ?? session.workspace.textOf(file));
    if (!file || text === undefined) throw new Error(`${place.file} is no longer in the pack "${place.pack}".`);
    changes.push({ ...file, text: textWith(session, text, place, value, alikeForAll(place)) });
  }
  session.workspace.transact('Apply tuning', changes);
  for (const { place } of settings) followFiles(session, place).catch(session.reportError);
}
