import { CircleAlert, X } from 'lucide-react';
import { create } from 'zustand';
import { IconButton } from './button.tsx';

interface Toast {
  text: string;
  tone: 'info' | 'error';
}

const MOST = 3;
const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }));
const dismiss = (gone: Toast) => useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((it) => it !== gone) }));

/** A passing message. An error stays longer. */
export function toast(text: string, tone: Toast['tone'] = 'info'): void {
  const added = { text, tone };
  useToasts.setState(({ toasts }) => ({ toasts: [...toasts.filter((it) => it.text !== text), added].slice(-MOST) }));
  setTimeout(() => dismiss(added), tone === 'error' ? 12_000 : 4000);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const reportError = (error: unknown): void => toast(messageOf(error), 'error');

export function Toasts() {
  const { toasts } = useToasts();
  return (
    <div className="toasts stack" role="status" aria-label="Messages">
      {toasts.map((shown) => (
        <div key={shown.text} className={`card row toast toast-${shown.tone}`}>
          {shown.tone === 'error' && <CircleAlert size={16} aria-hidden />}
          <span className="spacer">{shown.text}</span>
          <IconButton icon={X} label="Dismiss" onClick={() => dismiss(shown)} />
        </div>
      ))}
    </div>
  );
}
