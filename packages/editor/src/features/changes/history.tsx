import { Redo2, Undo2 } from 'lucide-react';
import { IconButton } from '../../kit/button.tsx';
import { toast } from '../../kit/toast.tsx';
import { describeKeys } from '../../shell/shortcuts.ts';
import { redo, undo } from '../../workspace/transactions.ts';
import { useWorkspace } from '../../workspace/workspace-store.ts';

/** The field that holds typing which has not reached a file yet. */
let typedIn: EventTarget | null = null;

export function watchTyping(): void {
  addEventListener(
    'input',
    ({ target }) => (typedIn = target instanceof HTMLInputElement && target.selectionStart !== null ? target : null),
  );
  addEventListener('focusout', () => (typedIn = null));
  useWorkspace.subscribe(({ past }, before) => past !== before.past && (typedIn = null));
}

/** Says what it did, since the file that changes may be out of sight. */
function travel(way: 'undo' | 'redo'): void {
  const step = useWorkspace.getState()[way === 'undo' ? 'past' : 'future'].at(-1);
  (way === 'undo' ? undo : redo)();
  if (step) toast(`${way === 'undo' ? 'Undone' : 'Redone'}: ${step.label}`);
}

export function travelByKey(way: 'undo' | 'redo'): void {
  // The shortcut has taken the key from the field, and this is the only way to hand it back.
  if (typedIn) document.execCommand(way);
  else if (!document.activeElement?.closest('[role=dialog]')) travel(way);
}

export function HistoryButtons() {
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
        onClick={() => travel('undo')}
      />
      <IconButton
        icon={Redo2}
        label="Redo"
        hint={hint(next, 'mod+shift+z')}
        disabled={!next}
        onClick={() => travel('redo')}
      />
    </div>
  );
}
