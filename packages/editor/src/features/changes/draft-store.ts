// A record goes to the browser first, which is quick and outlasts a stopped server. If there is an edit server, the
// record then moves on to it, where it is found from any port. So where both have one, the browser's is the newer.
import { createStore, delMany, entries, setMany } from 'idb-keyval';
import { shallow } from 'zustand/shallow';
import { messageOf } from '../../kit/messages.ts';
import { perSession, sessionStore } from '../../session/parts.ts';
import type { Session } from '../../session/session.ts';
import type { KeptRecord } from '../../workspace/backend.ts';
import type { Pack } from '../../workspace/packs.ts';
import { Outbox } from './outbox.ts';

/** `behind` while something is stored in neither place. */
export const useKeeping = sessionStore<{ behind: boolean; browserFailure?: string; serverFailure?: string }>(() => ({
  behind: false,
}));

/** With `erase`, the browser's copy is to go. */
type BrowserRecord = KeptRecord & { erase?: boolean };

const storesOf = perSession((session) => {
  const keeping = useKeeping.of(session);
  const server = session.workspace.getState().backend?.drafts;
  const browser = createStore('ethogram', 'drafts');
  const unstored = new Map<string, KeptRecord>();
  const stored = (batch: KeptRecord[]) => {
    for (const record of batch) if (unstored.get(record.key) === record) unstored.delete(record.key);
    keeping.setState({ behind: unstored.size > 0 });
  };

  async function writeToBrowser(batch: BrowserRecord[]): Promise<void> {
    // Writes go first, so that a record which is moving to another key is never in neither place.
    await setMany(
      batch.flatMap(({ key, value, erase }) => (erase ? [] : [[key, value] as [string, unknown]])),
      browser,
    );
    await delMany(
      batch.flatMap(({ key, erase }) => (erase ? [key] : [])),
      browser,
    );
  }
  const toBrowser: Outbox<BrowserRecord> = new Outbox(writeToBrowser, (batch, browserFailure) => {
    keeping.setState({ browserFailure });
    if (!browserFailure) stored(batch);
    for (const record of batch) if (!record.erase) toServer?.put(record);
  });
  const toServer: Outbox<KeptRecord> | undefined =
    server &&
    new Outbox(
      (batch) => server.write(batch),
      (batch, serverFailure) => {
        keeping.setState({ serverFailure });
        if (serverFailure) return;
        stored(batch);
        for (const record of batch) {
          const latest = toBrowser.waiting.get(record.key) ?? toServer!.waiting.get(record.key) ?? record;
          if (latest === record) toBrowser.put({ ...record, erase: true });
        }
      },
    );

  const failing = (place: 'browserFailure' | 'serverFailure') => (error: unknown) => {
    keeping.setState({ [place]: messageOf(error) });
    return undefined;
  };
  async function readBoth() {
    const inBrowser = new Map(await entries<string, KeptRecord['value']>(browser).catch(failing('browserFailure')));
    const { records = [], openPages = [] } = (await server?.read().catch(failing('serverFailure'))) ?? {};
    return { inBrowser, onServer: new Map(records.map(({ key, value }) => [key, value])), openPages };
  }
  return { toBrowser, unstored, hasServer: server !== undefined, found: readBoth() };
});

/** Stores a record for the next visit, or deletes it. */
export function keep(session: Session, given: KeptRecord): void {
  const { toBrowser, unstored, hasServer } = storesOf(session);
  // The browser remembers a deletion until the server has heard of it.
  const record = { ...given, erase: given.value === null && !hasServer };
  unstored.set(record.key, record);
  useKeeping.of(session).setState({ behind: true });
  toBrowser.put(record);
}

/** The pages that edit servers held open as this one started. */
export const pagesOnServers = async (session: Session): Promise<string[]> => (await storesOf(session).found).openPages;

/** What earlier visits stored under keys that start with `prefix`. The browser may also hold other projects' records. */
export async function kept<T>(
  session: Session,
  prefix: string,
  isOurs: (value: T) => boolean = () => true,
): Promise<[string, T][]> {
  const { found, hasServer } = storesOf(session);
  const { inBrowser, onServer } = await found;
  const records: [string, T][] = [];
  for (const [key, value] of new Map([...onServer, ...inBrowser])) {
    if (!key.startsWith(prefix) || !(value === null ? onServer.has(key) : isOurs(value as T))) continue;
    if (hasServer && inBrowser.has(key)) keep(session, { key, value });
    if (value !== null) records.push([key, value as T]);
  }
  return records.sort(([a], [b]) => (a < b ? -1 : 1));
}

/**
 * Stores what `recordsOf` makes of the packs whenever they change. A record is new if any of its `parts` is. Gives a
 * function that stores them all again.
 */
export function mirror(
  session: Session,
  recordsOf: (packs: readonly Pack[]) => (KeptRecord & { parts: unknown[] })[],
  { storedAlready = false } = {},
): () => void {
  const list = () => new Map(recordsOf(session.workspace.packs).map((record) => [record.key, record]));
  let stored = storedAlready ? list() : undefined;
  const store = () => {
    const now = list();
    for (const { parts, ...record } of now.values())
      if (!shallow(parts, stored?.get(record.key)?.parts)) keep(session, record);
    for (const key of stored?.keys() ?? []) if (!now.has(key)) keep(session, { key, value: null });
    stored = now;
  };
  store();
  session.workspace.subscribe(({ packs }, before) => packs !== before.packs && store());
  return () => {
    stored = undefined;
    store();
  };
}
