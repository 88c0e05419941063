import { reportError } from '../kit/toast.tsx';
import { contributions } from './feature.ts';

const TYPING = 'input:not([type=range], [type=checkbox]), textarea, select, [contenteditable=true]';
const PRESSABLE = 'button, a, summary, input, [role=button], [role=tab], [role=treeitem], [role=option]';
const MODAL = '[role=dialog], [role=menu]';

export function keysOf(event: KeyboardEvent): string {
  const key = event.key === ' ' ? 'space' : event.key.toLowerCase();
  // Shift is part of how a sign such as "?" is typed.
  const shift = event.shiftKey && (key.length > 1 || /[a-z]/.test(key));
  return [(event.ctrlKey || event.metaKey) && 'mod', event.altKey && 'alt', shift && 'shift', key]
    .filter(Boolean)
    .join('+');
}

/** As people read it: `mod+s` is "Ctrl+S". */
export function describeKeys(keys: string): string {
  const mod = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl';
  return keys.replace('mod', mod).replace(/(^|\+)[a-z]/g, (start) => start.toUpperCase());
}

export function listenForShortcuts(): void {
  window.addEventListener('keydown', (event) => {
    if (event.defaultPrevented || !(event.target instanceof Element)) return;
    const keys = keysOf(event);
    const shortcut = contributions('shortcuts').find((candidate) => candidate.keys === keys);
    if (!shortcut) return;
    if (!shortcut.whileTyping && event.target.closest(`${TYPING}, ${MODAL}`)) return;
    if ((keys === 'space' || keys === 'enter') && event.target.closest(PRESSABLE)) return;
    event.preventDefault();
    Promise.resolve(shortcut.run()).catch(reportError);
  });
}
