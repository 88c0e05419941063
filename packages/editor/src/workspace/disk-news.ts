import { plural } from '../kit/format.ts';
import type { Messages, Toast } from '../kit/messages.ts';

/** Tells of files that changed on disk. The server names them one by one, so those that come together share a toast. */
export class DiskNews {
  private readonly messages: Messages;
  private readonly paths = new Set<string>();
  private merged = false;
  private shown: Toast | undefined;

  constructor(messages: Messages) {
    this.messages = messages;
  }

  tell(path: string, { deleted, merged }: { deleted: boolean; merged: boolean }): void {
    const { messages, paths, shown } = this;
    if (shown && messages.getState().toasts.includes(shown)) messages.dismiss(shown);
    else {
      paths.clear();
      this.merged = false;
    }
    paths.add(path);
    this.merged ||= merged;
    const what =
      paths.size > 1 ? `${plural(paths.size, 'file')} changed` : `${path} ${deleted ? 'was deleted' : 'changed'}`;
    messages.toast(`${what} on disk.${this.merged ? ' Your unsaved edits are merged in.' : ''}`);
    this.shown = messages.getState().toasts.at(-1);
  }
}
