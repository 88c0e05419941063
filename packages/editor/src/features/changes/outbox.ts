import { messageOf } from '../../kit/messages.ts';

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 60_000;

/** Writes items in batches, one batch at a time, and of those with one key only the latest. What fails is tried again. */
export class Outbox<Item extends { key: string }> {
  /** What has not been written yet. */
  readonly waiting = new Map<string, Item>();
  private readonly write: (batch: Item[]) => Promise<unknown>;
  private readonly tried: (batch: Item[], failure?: string) => void;
  private busy = false;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(write: Outbox<Item>['write'], tried: Outbox<Item>['tried']) {
    this.write = write;
    this.tried = tried;
  }

  put(item: Item): void {
    this.waiting.set(item.key, item);
    queueMicrotask(() => void this.flush());
  }

  private async flush(patience = FIRST_RETRY_MS): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    clearTimeout(this.retry);
    let failure: string | undefined;
    while (this.waiting.size > 0 && failure === undefined) {
      const batch = [...this.waiting.values()];
      failure = await this.write(batch).then(() => undefined, messageOf);
      if (failure === undefined)
        for (const item of batch) if (this.waiting.get(item.key) === item) this.waiting.delete(item.key);
      this.tried(batch, failure);
    }
    this.busy = false;
    if (failure !== undefined)
      this.retry = setTimeout(() => void this.flush(Math.min(2 * patience, LAST_RETRY_MS)), patience);
  }
}
