import { useEffect, useState } from 'react';
import type { ChartTarget } from './chart-types.ts';
import { targetOf } from './targets.ts';

const WAIT_MS = 350;

/** What the pointer or the focus rests on. After a moment `beside` is set, to the place for a tooltip. */
export function useHover() {
  const [hover, setHover] = useState<{ element: Element; target: ChartTarget; beside?: DOMRect }>();
  const element = hover?.element;
  useEffect(() => {
    if (!element) return;
    const show = () => setHover((old) => old && { ...old, beside: element.getBoundingClientRect() });
    const timer = setTimeout(() => element.isConnected && show(), WAIT_MS);
    return () => clearTimeout(timer);
  }, [element]);
  const rest = (on: EventTarget | null) => {
    const holder = on instanceof Element ? on.closest('[data-target]:not(.chart-frame)') : null;
    const target = targetOf(holder);
    if (holder !== element) setHover(holder && target ? { element: holder, target } : undefined);
  };
  return { hover, rest, leave: () => setHover(undefined) };
}
