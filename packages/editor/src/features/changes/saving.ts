import { plural } from '../../kit/format.ts';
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

/** Writes what can be written. Changes to a zip or a dropped pack have other ways out, which the review offers. */
export async function saveAll(session: Session): Promise<void> {
  const files = writableChanges(session);
  const stranded = dirtyFiles(session.workspace.packs).length > files.length;
  const saved = files.length > 0 && (await session.disk.save(files));
  if (saved) session.toast(`Saved ${files[1] ? plural(files.length, 'file') : files[0]!.path}`);
  review(session, stranded && (saved || files.length === 0) ? 'changes' : undefined);
}
