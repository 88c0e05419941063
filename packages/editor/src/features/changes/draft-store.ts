import { createStore, delMany, entries, setMany } from 'idb-keyval';
import { create } from 'zustand';
import { messageOf } from '../../kit/toast.tsx';

/** `behind` while something is not stored yet; `failure` if the browser refused it. */
export const useKeeping = create<{ behind: boolean; failure?: string }>(() => ({ behind: false }));

let database: ReturnType<typeof createStore> | undefined;
const store = () => (database ??= createStore('ethogram', 'drafts'));
const waiting = new Map<string, unknown>();
let flushing = false;

async function flush(): Promise<void> {
  flushing = true;
  try {
    while (waiting.size > 0) {
      const batch = [...waiting];
      // Writes go first, so that a record which is moving to another key is never in neither place.
      await setMany(
        batch.filter(([, value]) => value !== undefined),
        store(),
      );
      await delMany(
        batch.flatMap(([key, value]) => (value === undefined ? [key] : [])),
        store(),
      );
      for (const [key, value] of batch) if (waiting.get(key) === value) waiting.delete(key);
    }
    useKeeping.setState({ behind: false, failure: undefined });
  } catch (error) {
    useKeeping.setState({ failure: messageOf(error) });
  }
  flushing = false;
}

/** Stores a record in this browser, or with no value deletes it. What fails is tried again with the next. */
export function keep(key: string, value?: unknown): void {
  waiting.set(key, value);
  useKeeping.setState({ behind: true });
  if (!flushing) queueMicrotask(() => void (flushing || flush()));
}

/** The records whose keys start with `prefix`. */
export async function kept<T>(prefix: string): Promise<[string, T][]> {
  try {
    return (await entries<string, T>(store())).filter(([key]) => key.startsWith(prefix));
  } catch (error) {
    useKeeping.setState({ failure: messageOf(error) });
    return [];
  }
}
