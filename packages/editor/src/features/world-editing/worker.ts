import type { FileChange } from '@ethogram/tools/authoring';
import { groundInfo, layoutInfo } from '@ethogram/tools/view';
import type { WorldHost } from '../../worker/host.ts';
import { followGround } from './follow-ground.ts';
import { followSpawns } from './follow-spawns.ts';
import { tryOut } from './try-out.ts';

export function service(host: WorldHost) {
  followGround(host);
  followSpawns(host);
  return {
    survey: () => host.world && { layout: layoutInfo(host.world), ground: groundInfo(host.world) },
    tryOut: (changes: FileChange[]) => tryOut(host, changes),
  };
}
