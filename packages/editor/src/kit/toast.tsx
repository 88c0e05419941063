import { CircleAlert, X } from 'lucide-react';
import { createContext, use } from 'react';
import { useStore } from 'zustand';
import { IconButton } from './button.tsx';
import type { Messages } from './messages.ts';

/** How the kit's controls, which know no session, reach its messages. */
export const MessagesContext = createContext<Messages | undefined>(undefined);
export const useMessages = (): Messages => use(MessagesContext)!;

export function Toasts() {
  const messages = useMessages();
  const { toasts } = useStore(messages);
  return (
    <div className="toasts stack" role="status" aria-label="Messages">
      {toasts.map((shown) => (
        <div key={shown.text} className={`card row toast toast-${shown.tone}`}>
          {shown.tone === 'error' && <CircleAlert size={16} aria-hidden />}
          <span className="spacer">{shown.text}</span>
          <IconButton icon={X} label="Dismiss" onClick={() => messages.dismiss(shown)} />
        </div>
      ))}
    </div>
  );
}
