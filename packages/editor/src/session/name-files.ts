import type { FileRef } from '../workspace/backend.ts';
import { describeFiles, packId } from '../workspace/packs.ts';
import type { Session } from './session.ts';

/** As `describeFiles`, with the mod that holds them, if one holds them all. */
export function nameFiles({ workspace, simulation }: Session, files: readonly FileRef[]): string {
  const pack = files.every((file) => file.pack === files[0]!.pack) ? workspace.pack(files[0]!.pack) : undefined;
  return simulation.fileLabel({ pack: pack ? packId(pack) : '', file: describeFiles(files) });
}
