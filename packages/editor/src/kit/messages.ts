import { Store } from './store.ts';

export interface Toast {
  text: string;
  tone: 'info' | 'error';
}

const MOST = 3;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The passing messages that are on show. */
export class Messages extends Store<{ toasts: Toast[] }> {
  constructor() {
    super({ toasts: [] });
  }

  /** An error stays longer. */
  readonly toast = (text: string, tone: Toast['tone'] = 'info'): void => {
    const added = { text, tone };
    this.setState(({ toasts }) => ({ toasts: [...toasts.filter((it) => it.text !== text), added].slice(-MOST) }));
    setTimeout(() => this.dismiss(added), tone === 'error' ? 12_000 : 4000);
  };

  readonly reportError = (error: unknown): void => this.toast(messageOf(error), 'error');

  dismiss(gone: Toast): void {
    this.setState(({ toasts }) => ({ toasts: toasts.filter((it) => it !== gone) }));
  }
}
