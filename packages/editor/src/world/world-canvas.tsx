import { useEffect, useRef } from 'react';
import { useTheme } from '../kit/theme.ts';
import { listenForGestures } from './gestures.ts';
import { stage } from './stage.ts';
import { redraw } from './view-store.ts';

/** Heavy drawing gets about a third of the page's time, so that a crowd slows the picture and not the controls. */
const REST_PER_WORK = 2;
const LIGHT_WORK_MS = 12;
const LONGEST_REST_MS = 300;

function keepDrawing(canvas: HTMLCanvasElement, signal: AbortSignal): void {
  const context = canvas.getContext('2d')!;
  const paint = () => {
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    stage.draw(context);
  };
  const observer = new ResizeObserver(() => {
    stage.camera.width = canvas.clientWidth;
    stage.camera.height = canvas.clientHeight;
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    paint();
  });
  observer.observe(canvas);
  signal.addEventListener('abort', () => observer.disconnect());
  let last = performance.now();
  let restUntil = 0;
  const onFrame = () => {
    if (signal.aborted) return;
    requestAnimationFrame(onFrame);
    const now = performance.now();
    if (now < restUntil || stage.camera.width <= 1) return;
    const stale = stage.advance(now - last);
    last = now;
    if (!stale) return;
    paint();
    // The browser fills in the pixels after this callback, so the work is only over by the next task.
    restUntil = Infinity;
    setTimeout(() => {
      const work = performance.now() - now;
      restUntil = work < LIGHT_WORK_MS ? 0 : now + work + Math.min(LONGEST_REST_MS, REST_PER_WORK * work);
    });
  };
  requestAnimationFrame(onFrame);
}

export function WorldCanvas({ tool }: { tool: string | undefined }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const stop = new AbortController();
    keepDrawing(canvas.current!, stop.signal);
    listenForGestures(canvas.current!, stop.signal);
    stop.signal.addEventListener('abort', useTheme.subscribe(redraw));
    return () => stop.abort();
  }, []);
  return (
    <canvas
      ref={canvas}
      role="application"
      aria-label="World view"
      aria-description="Arrows pan, plus and minus zoom, and Enter uses the tool on the middle of the view."
      data-tool={tool}
      tabIndex={0}
    />
  );
}
