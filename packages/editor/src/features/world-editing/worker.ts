import { groundInfo, layoutInfo } from '@ethogram/tools/view';
import type { WorldHost } from '../../worker/host.ts';

export function service(host: WorldHost) {
  return { survey: () => host.world && { layout: layoutInfo(host.world), ground: groundInfo(host.world) } };
}
