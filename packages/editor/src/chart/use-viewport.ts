import { useEffect, useLayoutEffect, useMemo, useRef, type RefObject } from 'react';
import type { Point, Size } from './layout/geometry.ts';

const MARGIN = 6;
/** When details take part of the pane, the picture shrinks no further than this, and pans to the selection. */
const LEGIBLE = 0.78;
const [LEAST, MOST, MOST_WHEN_FITTED] = [0.05, 3, 1.25];

export interface Viewport {
  /** Shows the whole picture, unless that takes a scale below `least`. */
  fit(least?: number): void;
  /** About a point of the pane; by default, its middle. */
  zoom(factor: number, about?: Point): void;
  pan(x: number, y: number): void;
  /** Pans just enough to bring a part of the chart into the pane. */
  reveal(element: Element): void;
}

function scaleIn(pane: Size, picture: Size): number {
  const room = [(pane.width - 2 * MARGIN) / picture.width, (pane.height - 2 * MARGIN) / picture.height];
  return Math.max(LEAST, Math.min(MOST_WHEN_FITTED, ...room));
}

/**
 * Moves the scene by writing its transform, so panning renders nothing. The picture follows the pane and the chart
 * until the user moves it, and again once they ask for a fit or another chart is shown.
 */
export function useViewport(
  canvas: RefObject<HTMLElement | null>,
  scene: RefObject<HTMLElement | null>,
  picture: Size | undefined,
  pane: Size | undefined,
  /** The pane together with the details. */
  whole: Size | undefined,
  chartId: string | undefined,
): Viewport {
  const view = useRef({ x: 0, y: 0, scale: 1, fitted: true, chartId });
  const viewport = useMemo((): Viewport => {
    const show = (next: Partial<typeof view.current>) => {
      const { x, y, scale } = Object.assign(view.current, next);
      scene.current?.style.setProperty('transform', `translate(${x}px, ${y}px) scale(${scale})`);
    };
    const pan = (x: number, y: number) => show({ x: view.current.x + x, y: view.current.y + y, fitted: false });
    const beyond = (start: number, end: number, low: number, high: number) =>
      start < low ? low - start + MARGIN : end > high ? Math.max(high - end - MARGIN, low - start) : 0;
    return {
      pan,
      fit(least = LEAST) {
        if (!picture || !pane) return;
        const scale = Math.max(least, scaleIn(pane, picture));
        const x = Math.round((pane.width - picture.width * scale) / 2);
        show({ x, y: Math.round((pane.height - picture.height * scale) / 2), scale, fitted: true, chartId });
      },
      zoom(factor, about = { x: (pane?.width ?? 0) / 2, y: (pane?.height ?? 0) / 2 }) {
        const old = view.current;
        const scale = Math.min(MOST, Math.max(LEAST, old.scale * factor));
        const keep = (axis: 'x' | 'y') => about[axis] - ((about[axis] - old[axis]) * scale) / old.scale;
        show({ x: keep('x'), y: keep('y'), scale, fitted: false });
      },
      reveal(element) {
        const [part, frame] = [element.getBoundingClientRect(), canvas.current!.getBoundingClientRect()];
        const x = beyond(part.left, part.right, frame.left, frame.right);
        const y = beyond(part.top, part.bottom, frame.top, frame.bottom);
        show({ x: view.current.x + x, y: view.current.y + y });
      },
    };
  }, [canvas, scene, picture, pane, chartId]);

  const least = whole && picture && Math.min(LEGIBLE, scaleIn(whole, picture));
  useLayoutEffect(() => {
    if (view.current.fitted || view.current.chartId !== chartId) viewport.fit(least);
  }, [viewport, chartId, least]);

  useEffect(() => {
    const element = canvas.current!;
    const onWheel = (event: WheelEvent) => {
      event.preventDefault();
      const { left, top } = element.getBoundingClientRect();
      const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30);
      // A pinch on a trackpad comes as small wheel steps with Ctrl held.
      const factor = Math.exp(-Math.max(-0.3, Math.min(0.3, pixels * (event.ctrlKey ? 0.01 : 0.002))));
      viewport.zoom(factor, { x: event.clientX - left, y: event.clientY - top });
    };
    // React's wheel listeners are passive, and could not stop the page from zooming.
    element.addEventListener('wheel', onWheel, { passive: false });
    return () => element.removeEventListener('wheel', onWheel);
  }, [canvas, viewport]);

  return viewport;
}
