import type { Session } from '../../worker/session.ts';
import type { ChartEdit } from './edits.ts';
import { openChart, planEdit } from './plan-edit.ts';

export function service(session: Session) {
  return {
    /** Nothing if an edit has just taken the behavior away. */
    open: (id: string) => (session.content?.behaviors.includes(id) ? openChart(session.content, id) : undefined),
    plan(id: string, edit: ChartEdit) {
      const { content, packs, options } = session;
      return planEdit({ content: content!, packs, options }, id, edit);
    },
  };
}
