import { referencesTo, renameDefinition, type FileKind } from '@ethogram/tools/authoring';
import type { Session } from '../../worker/session.ts';

export function service(session: Session) {
  return {
    references: (kind: FileKind, id: string) => referencesTo(session.content!, kind, id),
    rename: (kind: FileKind, id: string, name: string, remember: boolean) =>
      renameDefinition(session.content!, kind, id, name, { remember }),
  };
}
