import { checkScenarios, listScenarios } from '@ethogram/tools/balance';
import type { WorldHost } from '../../worker/host.ts';

export function service(host: WorldHost) {
  return {
    list: () => host.content && listScenarios(host.content),
    mistakes: () => host.content && checkScenarios(host.content),
  };
}
