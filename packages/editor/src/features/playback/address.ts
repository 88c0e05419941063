import type { Session } from '../../session/session.ts';

/** Starts the world that the address names, and from then on keeps the address on the world that runs. */
export function followAddress(session: Session): void {
  const asked = new URLSearchParams(location.search);
  const seed = /^\d{1,9}$/.test(asked.get('seed') ?? '') ? Number(asked.get('seed')) : undefined;
  void session.simulation.runWorld({ world: asked.get('world') ?? undefined, seed });
  if (!asked.has('paused')) void session.controls.play();

  session.simulation.subscribe((now, before) => {
    // The first world is the one that the address already leads to.
    if (!now.world || !before.world || (now.world === before.world && now.seed === before.seed)) return;
    const address = new URL(location.href);
    // A scenario's own world cannot be opened by its name.
    const isListed = now.content?.worlds.some(({ id }) => id === now.world);
    for (const key of ['world', 'seed'] as const) {
      if (isListed) address.searchParams.set(key, String(now[key]));
      else address.searchParams.delete(key);
    }
    history.replaceState(null, '', address);
  });
}
