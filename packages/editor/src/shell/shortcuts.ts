import { keysOf } from '../kit/keys.ts';
import { wasClicked, watchClicks } from '../session/clicked-control.ts';
import { contributions } from '../session/feature.ts';
import type { Session } from '../session/session.ts';

const TYPING = 'input:not([type=range], [type=checkbox]), textarea, select, [contenteditable=true]';
const PRESSABLE = 'button, a, summary, input, [role=button], [role=tab], [role=treeitem], [role=option]';
const MODAL = '[role=dialog], [role=menu]';

export function listenForShortcuts(session: Session): void {
  watchClicks(session);
  window.addEventListener('keydown', (event) => {
    if (event.defaultPrevented || !(event.target instanceof Element)) return;
    const keys = keysOf(event);
    const shortcut = contributions(session, 'shortcuts').find((candidate) => candidate.keys === keys);
    if (!shortcut) return;
    const clicked = wasClicked(session, event.target) ? event.target : undefined;
    if (!shortcut.whileTyping && event.target.closest(clicked ? MODAL : `${TYPING}, ${MODAL}`)) return;
    // Without the focus, the button is not pressed when the key comes up.
    if (keys === 'space' && clicked) clicked.blur();
    else if ((keys === 'space' || keys === 'enter') && event.target.closest(PRESSABLE)) return;
    event.preventDefault();
    Promise.resolve(shortcut.run(session)).catch(session.reportError);
  });
}
