import type { Point } from '@ethogram/core';
import type { Tool } from './scene.ts';
import { stage } from './stage.ts';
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

const { camera } = stage;

function pan(right: number, down: number): void {
  camera.pan(right, down);
  useView.setState({ following: false });
}

export function zoomBy(factor: number): void {
  camera.zoomBy(factor);
  redraw();
}

export function showAll(): void {
  camera.fit();
  redraw();
}

function handleKey({ key, shiftKey }: KeyboardEvent): boolean {
  const arrow = ARROWS[key];
  const middle: Point = [camera.width / 2, camera.height / 2];
  if (chosenTool()?.key?.(key)) return true;
  if (arrow) {
    const pixels = shiftKey ? KEY_PAN_PIXELS / 8 : KEY_PAN_PIXELS;
    pan(arrow[0] * pixels, arrow[1] * pixels);
    stage.hover = middle;
  } else if (key === '+' || key === '=') zoomBy(ZOOM_STEP);
  else if (key === '-') zoomBy(1 / ZOOM_STEP);
  else if (key === '0') showAll();
  else if (key === 'Enter') chosenTool()?.click?.(stage.pointerAt(middle, shiftKey));
  else if (key === 'Escape') chooseTool(undefined);
  else return false;
  return true;
}

/** Pans, zooms and works the chosen tool until `signal` aborts. */
export function listenForGestures(canvas: HTMLCanvasElement, signal: AbortSignal): void {
  const on = <K extends keyof HTMLElementEventMap>(type: K, listener: (event: HTMLElementEventMap[K]) => void) =>
    canvas.addEventListener(type, listener, { signal, passive: false });
  const spotOf = ({ offsetX, offsetY }: MouseEvent): Point => [offsetX, offsetY];
  const pointerOf = (event: MouseEvent) => stage.pointerAt(spotOf(event), event.shiftKey);
  type Drag = ReturnType<NonNullable<Tool['drag']>>;
  let press: { last: Point; start: ReturnType<typeof pointerOf>; tool?: Tool; moved?: true; drag?: Drag } | undefined;

  on('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    press = { last: spotOf(event), start: pointerOf(event), tool: event.button === 0 ? chosenTool() : undefined };
  });
  on('pointermove', (event) => {
    const [x, y] = (stage.hover = spotOf(event));
    redraw();
    if (!press) return;
    if (!press.moved) {
      if (Math.hypot(x - press.last[0], y - press.last[1]) < CLICK_SLACK_PIXELS) return;
      press.moved = true;
      press.drag = press.tool?.drag?.(press.start);
      // The ground must not slide away under something that is being dragged.
      useView.setState({ following: false });
    }
    if (press.drag) press.drag.move(pointerOf(event));
    else pan(press.last[0] - x, press.last[1] - y);
    press.last = [x, y];
  });
  on('pointerup', (event) => {
    if (press?.moved) press.drag?.end?.(pointerOf(event));
    else press?.tool?.click?.(press.start);
    press = undefined;
  });
  on('pointercancel', () => {
    press?.drag?.end?.(stage.pointerAt(press.last));
    press = undefined;
  });
  on('pointerleave', () => {
    stage.hover = undefined;
    redraw();
  });
  on('contextmenu', (event) => event.preventDefault());
  on('wheel', (event) => {
    event.preventDefault();
    const lines = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / 16 : event.deltaY;
    camera.zoomBy(Math.exp(-lines * (event.ctrlKey ? 0.15 : 0.03)), ...spotOf(event));
    redraw();
  });
  on('keydown', (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey && handleKey(event)) event.preventDefault();
  });
}
