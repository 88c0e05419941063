import { perSession } from './parts.ts';
import type { Session } from './session.ts';

const lastOf = perSession((): { clicked?: Element | null } => ({}));

export function watchClicks(session: Session): void {
  const last = lastOf(session);
  window.addEventListener('pointerdown', ({ target }) => {
    last.clicked = target instanceof Element ? target.closest('button, select') : null;
  });
  window.addEventListener('focusin', ({ target }) => {
    if (target !== last.clicked) last.clicked = null;
  });
}

/** A button or a list that has the focus only because it was clicked. One that was reached with Tab keeps its own keys. */
export const wasClicked = (session: Session, target: Element): target is HTMLElement =>
  target === lastOf(session).clicked;
