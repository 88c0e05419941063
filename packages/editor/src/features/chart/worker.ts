import type { WorldHost } from '../../worker/host.ts';
import type { ChartEdit } from './edits.ts';
import { openChart, planEdit, type Checked } from './plan-edit.ts';

export function service(host: WorldHost) {
  return {
    /** Nothing if an edit has just taken the behavior away. */
    open: (id: string) => (host.content?.behaviors.includes(id) ? openChart(host.content, id) : undefined),
    plan: (files: Pick<Checked, 'packs' | 'standIns'>, id: string, edit: ChartEdit) =>
      planEdit({ ...files, content: host.content!, options: host.options }, id, edit),
  };
}
