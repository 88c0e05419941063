import type { ChartInfo } from '@ethogram/tools/view';
import { targetKey, type ChartTarget } from './chart-types.ts';

/** The state or transition that an element of the scene belongs to. */
export function targetOf(element: EventTarget | null): ChartTarget | undefined {
  const holder = element instanceof Element ? element.closest('[data-target]') : null;
  const [kind, index] = holder?.getAttribute('data-target')?.split('-') ?? [];
  return kind === 'state' || kind === 'transition' ? { kind, index: Number(index) } : undefined;
}

/** The same state or transition in an edited chart, if it is still there. */
export function carryOver(target: ChartTarget | undefined, from: ChartInfo, to: ChartInfo): ChartTarget | undefined {
  if (!target || from.id !== to.id) return undefined;
  const index =
    target.kind === 'state'
      ? to.states.findIndex(({ path }) => path === from.states[target.index]?.path)
      : to.transitions.findIndex(({ key }) => key === from.transitions[target.index]?.key);
  return index < 0 ? undefined : { kind: target.kind, index };
}

export const buttonOf = (scene: Element | null, target: ChartTarget): HTMLElement | undefined =>
  scene?.querySelector<HTMLElement>(`button[data-target="${targetKey(target)}"]`) ?? undefined;

/** The nearest button in a direction, with those straight ahead preferred. */
export function buttonToward(scene: Element, from: Element, x: number, y: number): HTMLElement | undefined {
  const start = from.getBoundingClientRect();
  const apart = (low: number, high: number, otherLow: number, otherHigh: number) =>
    Math.max(0, otherLow - high, low - otherHigh);
  let best: { button: HTMLElement; cost: number } | undefined;
  for (const button of scene.querySelectorAll<HTMLElement>('button[data-target]')) {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    const [dx, dy] = [(left + right - start.left - start.right) / 2, (top + bottom - start.top - start.bottom) / 2];
    const [gapX, gapY] = [apart(start.left, start.right, left, right), apart(start.top, start.bottom, top, bottom)];
    const ahead = x ? (x > 0 ? left >= start.right - 1 : right <= start.left + 1) : dy * y > 1;
    const cost = (x ? gapX + 3 * gapY : gapY + 3 * gapX) + Math.hypot(dx, dy) * 0.1;
    if (ahead && cost < (best?.cost ?? Infinity)) best = { button, cost };
  }
  return best?.button;
}
