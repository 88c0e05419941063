import type { WorldHost } from '../../worker/host.ts';

export function service(host: WorldHost) {
  return {
    /** The player stays in view while another creature is selected. */
    read: (id: number) => host.world?.get(id)?.toJSON(),
  };
}
