import type { WorldHost } from '../../worker/host.ts';
import type { Pack } from '../../workspace/packs.ts';
import type { ChartEdit } from './edits.ts';
import { openChart, planEdit } from './plan-edit.ts';

export function service(host: WorldHost) {
  return {
    /** Nothing if an edit has just taken the behavior away. */
    open: (id: string) => (host.content?.behaviors.includes(id) ? openChart(host.content, id) : undefined),
    plan: (packs: readonly Pack[], id: string, edit: ChartEdit) =>
      planEdit({ content: host.content!, packs, options: host.options }, id, edit),
  };
}
