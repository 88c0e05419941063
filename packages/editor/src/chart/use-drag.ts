import type { ChartInfo } from '@ethogram/tools/view';
import { useRef, useState, type PointerEvent } from 'react';
import { isWithin, type ChartGestures } from './chart-types.ts';
import type { Point } from './layout/geometry.ts';
import { targetOf } from './targets.ts';
import type { Viewport } from './use-viewport.ts';

/** A drag that will edit the chart. Points are in the pane. */
export interface Drag {
  does: 'connect' | 'nest';
  state: number;
  from: Point;
  to: Point;
  /** The state it would be dropped on, if it may be. */
  over: number | undefined;
}

/** A press that moves less than this is a click. */
const SLOP = 5;

/** Dragging pans; but with gestures, a state's handle draws a transition and its name moves it into another state. */
export function useDrag(chart: ChartInfo, viewport: Viewport, gestures: ChartGestures | undefined) {
  const press = useRef<{ does: Drag['does'] | 'pan'; state: number; at: Point; moved: boolean }>(undefined);
  const [drag, setDrag] = useState<Drag>();
  const pointOf = ({ currentTarget, clientX, clientY }: PointerEvent): Point => {
    const { left, top } = currentTarget.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const dropOf = (event: PointerEvent, does: Drag['does'], state: number): number | undefined => {
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const target = targetOf(under);
    if (!event.currentTarget.contains(under) || target?.kind === 'transition') return undefined;
    const over = target?.index ?? 0;
    if (does === 'connect') return over > 0 ? over : undefined;
    const closed = ['final', 'history'].includes(chart.states[over]!.type);
    return closed || isWithin(chart, over, state) || over === chart.states[state]!.parent ? undefined : over;
  };
  const cancel = () => {
    press.current = undefined;
    setDrag(undefined);
  };
  const handlers = {
    onPointerDown(event: PointerEvent) {
      if (event.button > 1 || !event.isPrimary) return;
      const on = (selector: string) => gestures && event.button === 0 && (event.target as Element).closest(selector);
      const does = on('[data-handle]') ? 'connect' : on('.chart-title') ? 'nest' : 'pan';
      press.current = { does, state: targetOf(event.target)?.index ?? 0, at: pointOf(event), moved: false };
    },
    onPointerMove(event: PointerEvent) {
      const held = press.current;
      if (!held) return;
      if (event.buttons === 0) return cancel();
      const { does, state, at } = held;
      const to = pointOf(event);
      if (!held.moved && Math.hypot(to.x - at.x, to.y - at.y) < SLOP) return;
      held.moved = true;
      event.currentTarget.setPointerCapture(event.pointerId);
      if (does !== 'pan') return setDrag({ does, state, from: at, to, over: dropOf(event, does, state) });
      viewport.pan(to.x - at.x, to.y - at.y);
      held.at = to;
    },
    onPointerUp(event: PointerEvent) {
      const held = press.current;
      setDrag(undefined);
      if (!held?.moved || held.does === 'pan') return;
      const over = dropOf(event, held.does, held.state);
      if (over !== undefined) gestures?.[held.does](held.state, over);
    },
    onPointerCancel: cancel,
  };
  /** Whether the click that is arriving only ends a drag. */
  const endsDrag = () => {
    const moved = press.current?.moved ?? false;
    press.current = undefined;
    return moved;
  };
  const abandon = () => {
    if (press.current) press.current.does = 'pan';
    setDrag(undefined);
  };
  return { drag, handlers, endsDrag, abandon };
}
