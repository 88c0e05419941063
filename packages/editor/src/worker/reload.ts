import type { Change } from '@ethogram/core';
import type { WorldHost } from './host.ts';

/** Carries the running world over to the content that last passed. */
export function reload(host: WorldHost): Change[] {
  host.problem = undefined;
  try {
    const { changes = [] } = host.apply({ type: 'reload', packs: host.packs });
    host.reloaded();
    return changes;
  } catch (error) {
    host.fail('The running world cannot take this change, so it needs a restart', error);
    host.changed();
    return [];
  }
}
