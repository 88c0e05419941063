import { Redo2, Undo2 } from 'lucide-react';
import { IconButton } from '../../kit/button.tsx';
import { describeKeys } from '../../kit/keys.ts';
import { useSession, useWorkspace } from '../../session/context.ts';
import { perSession } from '../../session/parts.ts';
import type { Session } from '../../session/session.ts';
import { travel } from '../../workspace/travel.ts';

/** The field that holds typing which has not reached a file yet. */
const typingOf = perSession((): { field?: EventTarget } => ({}));

export function watchTyping(session: Session): void {
  const typing = typingOf(session);
  addEventListener(
    'input',
    ({ target }) =>
      (typing.field = target instanceof HTMLInputElement && target.selectionStart !== null ? target : undefined),
  );
  addEventListener('focusout', () => (typing.field = undefined));
  session.workspace.subscribe(({ past }, before) => past !== before.past && (typing.field = undefined));
}

export function travelByKey(session: Session, way: 'undo' | 'redo'): void {
  // The shortcut has taken the key from the field, and this is the only way to hand it back.
  if (typingOf(session).field) document.execCommand(way);
  else if (!document.activeElement?.closest('[role=dialog]')) travel(session, way);
}

export function HistoryButtons() {
  const session = useSession();
  const last = useWorkspace(({ past }) => past.at(-1)?.label);
  const next = useWorkspace(({ future }) => future.at(-1)?.label);
  const hint = (label: string | undefined, keys: string) => [label, describeKeys(keys)].filter(Boolean).join(', ');
  return (
    <div className="row" style={{ gap: 0 }}>
      <IconButton
        icon={Undo2}
        label="Undo"
        hint={hint(last, 'mod+z')}
        disabled={!last}
        onClick={() => travel(session, 'undo')}
      />
      <IconButton
        icon={Redo2}
        label="Redo"
        hint={hint(next, 'mod+shift+z')}
        disabled={!next}
        onClick={() => travel(session, 'redo')}
      />
    </div>
  );
}
