import { createStore, delMany, entries, setMany } from 'idb-keyval';
import { messageOf } from '../../kit/messages.ts';
import { perSession, sessionStore } from '../../session/parts.ts';
import type { Session } from '../../session/session.ts';

/** `behind` while something is not stored yet; `failure` if the browser refused it. */
export const useKeeping = sessionStore<{ behind: boolean; failure?: string }>(() => ({ behind: false }));

const shelfOf = perSession(() => ({
  store: createStore('ethogram', 'drafts'),
  waiting: new Map<string, unknown>(),
  flushing: false,
}));

async function flush(session: Session): Promise<void> {
  const shelf = shelfOf(session);
  const { store, waiting } = shelf;
  shelf.flushing = true;
  try {
    while (waiting.size > 0) {
      const batch = [...waiting];
      // Writes go first, so that a record which is moving to another key is never in neither place.
      await setMany(
        batch.filter(([, value]) => value !== undefined),
        store,
      );
      await delMany(
        batch.flatMap(([key, value]) => (value === undefined ? [key] : [])),
        store,
      );
      for (const [key, value] of batch) if (waiting.get(key) === value) waiting.delete(key);
    }
    useKeeping.of(session).setState({ behind: false, failure: undefined });
  } catch (error) {
    useKeeping.of(session).setState({ failure: messageOf(error) });
  }
  shelf.flushing = false;
}

/** Stores a record in this browser, or with no value deletes it. What fails is tried again with the next. */
export function keep(session: Session, key: string, value?: unknown): void {
  const shelf = shelfOf(session);
  shelf.waiting.set(key, value);
  useKeeping.of(session).setState({ behind: true });
  if (!shelf.flushing) queueMicrotask(() => void (shelf.flushing || flush(session)));
}

/** The records whose keys start with `prefix`. */
export async function kept<T>(session: Session, prefix: string): Promise<[string, T][]> {
  try {
    return (await entries<string, T>(shelfOf(session).store)).filter(([key]) => key.startsWith(prefix));
  } catch (error) {
    useKeeping.of(session).setState({ failure: messageOf(error) });
    return [];
  }
}
