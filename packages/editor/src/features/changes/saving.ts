import { plural } from '../../kit/format.ts';
import { nameFiles } from '../../session/name-files.ts';
import { sessionStore } from '../../session/parts.ts';
import type { Session } from '../../session/session.ts';
import type { FileRef } from '../../workspace/backend.ts';
import { dirtyFiles, type Pack } from '../../workspace/packs.ts';

export const useReview = sessionStore<{ showing?: 'changes' | 'mod' }>(() => ({}));
export const review = (session: Session, showing?: 'changes' | 'mod'): void =>
  useReview.of(session).setState({ showing });

export const canWrite = (session: Session, pack: Pack): boolean =>
  pack.writable && session.workspace.getState().backend?.save !== undefined;

export const writableChanges = (session: Session): FileRef[] =>
  dirtyFiles(session.workspace.packs.filter((pack) => canWrite(session, pack)));

/** Opens the review, with what is being typed in it. */
export async function reviewAll(session: Session): Promise<void> {
  await session.heldText.commitAll();
  review(session, 'changes');
}

async function tellSaved(session: Session, files: FileRef[]): Promise<void> {
  await session.checker.whenChecked();
  const errors = session.workspace.getState().diagnostics.filter(({ severity }) => severity === 'error');
  const saved = `Saved ${nameFiles(session, files)}`;
  if (!errors[0]) return session.toast(saved);
  const where = `${errors[1] ? 'The first' : 'It'} is in ${errors[0].file}, line ${errors[0].line}.`;
  session.toast(
    `${saved}, but the packs have ${plural(errors.length, 'error')}, so no game can load them. ${where}`,
    'error',
  );
}

/** The message goes as soon as the choice is made. */
function tellOfConflicts(session: Session): void {
  const { workspace, messages } = session;
  const files = nameFiles(session, workspace.getState().conflicts);
  messages.toast(`Not saved, as ${files} changed on disk too. Choose whose change to keep, and save again.`, 'error');
  const shown = messages.getState().toasts.at(-1)!;
  const stop = workspace.subscribe(({ conflicts }) => {
    if (conflicts.length > 0) return;
    messages.dismiss(shown);
    stop();
  });
}

/** Writes what can be written. Changes to a zip or a dropped pack have other ways out, which the review offers. */
export async function saveAll(session: Session): Promise<void> {
  const refusal = await session.heldText.commitAll();
  if (refusal) return session.toast(`Not saved. ${refusal} Mend what you typed, or take it back with Escape.`, 'error');
  const files = writableChanges(session);
  const stranded = dirtyFiles(session.workspace.packs).length > files.length;
  const saved = files.length > 0 && (await session.disk.save(files));
  if (!saved && session.workspace.getState().conflicts.length > 0) return tellOfConflicts(session);
  review(session, stranded && (saved || files.length === 0) ? 'changes' : undefined);
  if (saved) await tellSaved(session, files);
}

/** A name in a dialog means nothing until the dialog's own button is pressed. */
export function saveByKey(session: Session): unknown {
  return document.activeElement?.matches('.dialog input')
    ? session.toast('Not saved. Finish or close this dialog first.', 'error')
    : saveAll(session);
}
