import type { BrowserContext } from '@playwright/test';

/**
 * WebDriver BiDi cannot insert text, so there Playwright's `fill` assigns to `value` and sends an input event of its own.
 * React notes each such assignment, and then takes the event for no change. This makes the note differ, as typing does.
 */
export async function mendFill(context: BrowserContext): Promise<void> {
  await context.addInitScript(() => {
    const outdateNote = ({ isTrusted, target }: Event) => {
      const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
      if (isTrusted || !isField || target.selectionStart === null) return;
      const { value, selectionStart, selectionEnd } = target;
      target.value = `${value} `;
      Reflect.set(Object.getPrototypeOf(target), 'value', value, target);
      target.setSelectionRange(selectionStart, selectionEnd);
    };
    addEventListener('input', outdateNote, { capture: true });
  });
}
