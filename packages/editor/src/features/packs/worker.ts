import { referencesTo, renameDefinition, type FileKind } from '@ethogram/tools/authoring';
import type { WorldHost } from '../../worker/host.ts';

export function service(host: WorldHost) {
  return {
    references: (kind: FileKind, id: string) => referencesTo(host.content!, kind, id),
    rename: (kind: FileKind, id: string, name: string, remember: boolean) =>
      renameDefinition(host.content!, kind, id, name, { remember }),
  };
}
