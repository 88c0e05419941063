import { groundInfo, layoutInfo } from '@ethogram/tools/view';
import type { Session } from '../../worker/session.ts';

export function service(session: Session) {
  return { survey: () => session.world && { layout: layoutInfo(session.world), ground: groundInfo(session.world) } };
}
