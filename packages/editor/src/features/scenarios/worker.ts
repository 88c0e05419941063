import { checkScenarios, listScenarios } from '@ethogram/tools/balance';
import type { Session } from '../../worker/session.ts';

export function service(session: Session) {
  return {
    list: () => session.content && listScenarios(session.content),
    mistakes: () => session.content && checkScenarios(session.content),
  };
}
