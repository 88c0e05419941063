import { useEffect, useRef } from 'react';
import { onThemeChange } from '../kit/theme.ts';
import { useSession } from '../session/context.ts';
import type { Session } from '../session/session.ts';
import { listenForGestures } from './gestures.ts';
import { stageOf } from './stage.ts';
import { redraw } from './view-store.ts';

/** Heavy drawing gets about a third of the page's time, so that a crowd slows the picture and not the controls. */
const REST_PER_WORK = 2;
const LIGHT_WORK_MS = 12;
const LONGEST_REST_MS = 300;

function keepDrawing(session: Session, canvas: HTMLCanvasElement, signal: AbortSignal): void {
  const context = canvas.getContext('2d')!;
  const paint = () => {
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    stageOf(session).draw(context);
  };
  const observer = new ResizeObserver(() => {
    stageOf(session).camera.width = canvas.clientWidth;
    stageOf(session).camera.height = canvas.clientHeight;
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
    if (now < restUntil || stageOf(session).camera.width <= 1) return;
    const stale = stageOf(session).advance(now - last);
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
  const session = useSession();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const stop = new AbortController();
    keepDrawing(session, canvas.current!, stop.signal);
    listenForGestures(session, canvas.current!, stop.signal);
    stop.signal.addEventListener(
      'abort',
      onThemeChange(() => redraw(session)),
    );
    return () => stop.abort();
  }, [session]);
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
