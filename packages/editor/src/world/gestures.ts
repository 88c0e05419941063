import type { Point } from '@ethogram/core';
import { wasClicked } from '../session/clicked-control.ts';
import type { Tool } from '../session/feature.ts';
import type { Session } from '../session/session.ts';
import { stageOf } from './stage.ts';
import { chooseTool, chosenTool, redraw, useView } from './view-store.ts';

const CLICK_SLACK_PIXELS = 4;
const KEY_PAN_PIXELS = 40;
export const ZOOM_STEP = 1.4;
export const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function pan(session: Session, right: number, down: number): void {
  stageOf(session).camera.pan(right, down);
  useView.of(session).setState({ following: false });
}

export function zoomBy(session: Session, factor: number): void {
  stageOf(session).camera.zoomBy(factor);
  redraw(session);
}

export function showAll(session: Session): void {
  stageOf(session).camera.fit();
  redraw(session);
}

const isPlain = ({ ctrlKey, metaKey, altKey }: KeyboardEvent) => !ctrlKey && !metaKey && !altKey;

/** An arrow pressed where it means nothing, as on the button or the list that was last clicked. */
function isStrayArrow(session: Session, event: KeyboardEvent): boolean {
  const { key, target, defaultPrevented } = event;
  if (!ARROWS[key] || !isPlain(event) || defaultPrevented || !(target instanceof Element)) return false;
  if (target.closest('[role=dialog], [role=menu]')) return false;
  return target.matches('body, button, [type=checkbox]') || wasClicked(session, target);
}

function handleKey(session: Session, { key, shiftKey, repeat }: KeyboardEvent): boolean {
  const arrow = ARROWS[key];
  const middle: Point = [stageOf(session).camera.width / 2, stageOf(session).camera.height / 2];
  if (chosenTool(session)?.key?.(session, key, repeat)) return true;
  if (arrow) {
    const pixels = shiftKey ? KEY_PAN_PIXELS / 8 : KEY_PAN_PIXELS;
    pan(session, arrow[0] * pixels, arrow[1] * pixels);
    stageOf(session).hover = middle;
  } else if (key === '+' || key === '=') zoomBy(session, ZOOM_STEP);
  else if (key === '-') zoomBy(session, 1 / ZOOM_STEP);
  else if (key === '0') showAll(session);
  else if (key === 'Enter') chosenTool(session)?.click?.(session, stageOf(session).pointerAt(middle, shiftKey));
  else if (key === 'Escape') chooseTool(session, undefined);
  else return false;
  return true;
}

/** Pans, zooms and works the chosen tool until `signal` aborts. */
export function listenForGestures(session: Session, canvas: HTMLCanvasElement, signal: AbortSignal): void {
  const on = <K extends keyof HTMLElementEventMap>(type: K, listener: (event: HTMLElementEventMap[K]) => void) =>
    canvas.addEventListener(type, listener, { signal, passive: false });
  const spotOf = ({ offsetX, offsetY }: MouseEvent): Point => [offsetX, offsetY];
  const pointerOf = (event: MouseEvent) => stageOf(session).pointerAt(spotOf(event), event.shiftKey);
  type Drag = ReturnType<NonNullable<Tool['drag']>>;
  let press: { last: Point; start: ReturnType<typeof pointerOf>; tool?: Tool; moved?: true; drag?: Drag } | undefined;

  on('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    press = {
      last: spotOf(event),
      start: pointerOf(event),
      tool: event.button === 0 ? chosenTool(session) : undefined,
    };
  });
  on('pointermove', (event) => {
    const [x, y] = (stageOf(session).hover = spotOf(event));
    redraw(session);
    if (!press) return;
    if (!press.moved) {
      if (Math.hypot(x - press.last[0], y - press.last[1]) < CLICK_SLACK_PIXELS) return;
      press.moved = true;
      press.drag = press.tool?.drag?.(session, press.start);
      // The ground must not slide away under something that is being dragged.
      useView.of(session).setState({ following: false });
    }
    if (press.drag) press.drag.move(pointerOf(event));
    else pan(session, press.last[0] - x, press.last[1] - y);
    press.last = [x, y];
  });
  on('pointerup', (event) => {
    if (press?.moved) press.drag?.end?.(pointerOf(event));
    else press?.tool?.click?.(session, press.start);
    press = undefined;
  });
  on('pointercancel', () => {
    press?.drag?.end?.(stageOf(session).pointerAt(press.last));
    press = undefined;
  });
  on('pointerleave', () => {
    stageOf(session).hover = undefined;
    redraw(session);
  });
  on('contextmenu', (event) => event.preventDefault());
  on('wheel', (event) => {
    event.preventDefault();
    const lines = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / 16 : event.deltaY;
    stageOf(session).camera.zoomBy(Math.exp(-lines * (event.ctrlKey ? 0.15 : 0.03)), ...spotOf(event));
    redraw(session);
  });
  on('keydown', (event) => {
    if (isPlain(event) && handleKey(session, event)) event.preventDefault();
  });
  window.addEventListener(
    'keydown',
    (event) => {
      if (isStrayArrow(session, event) && chosenTool(session)?.key?.(session, event.key, event.repeat))
        event.preventDefault();
    },
    { signal },
  );
}
