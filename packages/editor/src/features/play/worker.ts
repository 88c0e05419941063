import type { Session } from '../../worker/session.ts';

export function service(session: Session) {
  return {
    /** The player stays in view while another creature is selected. */
    read: (id: number) => session.world?.get(id)?.toJSON(),
  };
}
