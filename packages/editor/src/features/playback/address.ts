import { bare } from '../../kit/format.ts';
import type { Session } from '../../session/session.ts';

/** Starts the world that the address names, and from then on keeps the address on the world that runs. */
export function followAddress(session: Session): void {
  const asked = new URLSearchParams(location.search);
  const seed = /^\d{1,9}$/.test(asked.get('seed') ?? '') ? Number(asked.get('seed')) : undefined;
  void session.simulation.runWorld({ world: asked.get('world') ?? undefined, seed });
  if (!asked.has('paused')) void session.controls.play();

  let shown: string | undefined;
  session.simulation.subscribe(({ world, seed, content }) => {
    if (!world) return;
    // A scenario's own world cannot be opened by its name.
    const isListed = content?.worlds.some(({ id }) => id === world);
    const [before, now] = [shown, isListed ? `${world} ${seed}` : ''];
    shown = now;
    const isAsked = [null, world, bare(world)].includes(asked.get('world'));
    if (before === now || (before === undefined && isAsked)) return;
    const address = new URL(location.href);
    for (const [key, value] of Object.entries({ world, seed })) {
      if (isListed) address.searchParams.set(key, String(value));
      else address.searchParams.delete(key);
    }
    history.replaceState(null, '', address);
  });
}
