import { useEffect, type RefObject } from 'react';
import type { FiredFeed } from './chart-types.ts';

const FADE_MS = 1100;

/** A rule that fires on every step is relit no faster than this, so that it glows and does not strobe. */
const RELIGHT_MS = 350;

/** Fades in and out the glow of whatever carries `data-glow` for a transition. React is not involved. */
export function useFlashes(scene: RefObject<HTMLElement | null>, onFired: FiredFeed | undefined): void {
  useEffect(() => {
    const litAt = new Map<number, number>();
    return onFired?.((transitions) => {
      const now = performance.now();
      for (const index of transitions) {
        if (now - (litAt.get(index) ?? -Infinity) < RELIGHT_MS) continue;
        litAt.set(index, now);
        for (const glow of scene.current?.querySelectorAll(`[data-glow~="${index}"]`) ?? [])
          glow.animate([{ opacity: 1 }, { opacity: 1, offset: 0.35 }, { opacity: 0 }], FADE_MS);
      }
    });
  }, [scene, onFired]);
}
