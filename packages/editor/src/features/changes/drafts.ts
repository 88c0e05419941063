import { plural } from '../../kit/format.ts';
import type { Session } from '../../session/session.ts';
import type { FileChange } from '../../workspace/history.ts';
import { dirtyFiles, isSameFile, type Pack } from '../../workspace/packs.ts';
import { keep, kept } from './draft-store.ts';

/** An unsaved file, with what the disk held when it was edited. */
interface Draft extends FileChange {
  base: Pack['saved'][string] | undefined;
  page: string;
  time: number;
}

/** An opened recording brings packs of its own, and switches the others off only for as long as it is open. */
const isRecorded = ({ key }: Pack): boolean => key.startsWith('recording:');

/** The page that this one is a reload of, and the others that are still open. */
async function meetPages(page: string): Promise<{ former?: string | null; open: Set<string | undefined> }> {
  try {
    const former = sessionStorage.getItem('ethogram.page');
    sessionStorage.setItem('ethogram.page', page);
    // Locks are missing on plain http away from this machine; every other page then counts as closed.
    navigator.locks?.request(page, () => new Promise(() => {})).catch(() => {});
    const { held = [] } = (await navigator.locks?.query()) ?? {};
    return { former, open: new Set(held.map(({ name }) => name).filter((name) => name !== former)) };
  } catch {
    return { open: new Set() };
  }
}

/** A draft of a file that has changed on disk since comes back as a conflict. */
function restore(session: Session, drafts: Draft[]): void {
  const live = drafts.filter(({ pack: key, path, text, base }) => {
    const now = session.workspace.packs.find((pack) => pack.key === key)!.saved[path];
    if (text === (now?.text ?? null)) return false;
    if (now?.text === base?.text) return true;
    session.workspace.updatePack(key, ({ saved: { [path]: _now, ...saved } }) => ({
      saved: base ? { ...saved, [path]: base } : saved,
    }));
    const theirs = { pack: key, path, text: now?.text ?? null, version: now?.version ?? null };
    session.workspace.setState(({ conflicts }) => ({ conflicts: [...conflicts, theirs] }));
    return true;
  });
  session.workspace.transact('Bring back unsaved edits', live);
  if (live.length > 0)
    session.toast(`Brought back your unsaved edits to ${live[1] ? plural(live.length, 'file') : live[0]!.path}.`);
}

async function keepDrafts(session: Session): Promise<void> {
  // Each page keeps its own drafts, so that two tabs never write over each other's.
  const page = `ethogram-page-${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;
  const [{ former, open }, records] = await Promise.all([meetPages(page), kept<Draft>(session, 'draft ')]);
  const { packs } = session.workspace.getState();
  // Of two closed pages' drafts of one file, the other waits for the next visit.
  const taken = records
    .filter(([, draft]) => !open.has(draft.page) && packs.some(({ key, error }) => key === draft.pack && !error))
    .sort(([, a], [, b]) => Number(b.page === former) - Number(a.page === former) || b.time - a.time)
    .filter(([, draft], i, all) => all.findIndex(([, other]) => isSameFile(draft, other)) === i);
  restore(
    session,
    taken.map(([, draft]) => draft),
  );

  let stored = new Map<string, Draft>();
  const store = (now: readonly Pack[]) => {
    const drafts = new Map<string, Draft>();
    for (const { pack, path } of dirtyFiles(now.filter((one) => !isRecorded(one)))) {
      const { files, saved } = now.find(({ key }) => key === pack)!;
      const key = `draft ${page} ${pack} ${path}`;
      const draft = { pack, path, text: files[path] ?? null, base: saved[path], page, time: Date.now() };
      if (stored.get(key)?.text !== draft.text || stored.get(key)?.base !== draft.base) keep(session, key, draft);
      drafts.set(key, draft);
    }
    for (const key of stored.keys()) if (!drafts.has(key)) keep(session, key);
    stored = drafts;
  };
  store(session.workspace.packs);
  for (const [key] of taken) keep(session, key);
  session.workspace.subscribe(({ packs: now }, before) => now !== before.packs && store(session.workspace.packs));
}

/** The packs that were dropped on the page, and which are switched off. Projects that share an address do not mix. */
async function keepPacks(session: Session): Promise<void> {
  const project = `${location.pathname} ${session.workspace.packs[0]?.key}`;
  const [dropped, off] = await Promise.all([
    kept<Pack>(session, `pack ${project} `),
    kept<string>(session, `off ${project} `),
  ]);
  for (const [, pack] of dropped) {
    const files = Object.fromEntries(Object.entries(pack.saved).map(([path, { text }]) => [path, text]));
    session.workspace.putPack({ ...pack, files, enabled: true });
  }
  for (const [, key] of off) session.workspace.updatePack(key, () => ({ enabled: false }));
  session.workspace.subscribe(({ packs }, before) => {
    if (packs === before.packs) return;
    const replaying = [...packs, ...before.packs].some(isRecorded);
    for (const key of new Set([...packs, ...before.packs].map((pack) => pack.key))) {
      const [now, old] = [packs, before.packs].map((list) => list.find((pack) => pack.key === key));
      if (isRecorded((now ?? old)!)) continue;
      if ((now ?? old)!.local && now?.saved !== old?.saved)
        keep(session, `pack ${project} ${key}`, now && { ...now, files: {} });
      if (!replaying && (now?.enabled ?? true) !== (old?.enabled ?? true))
        keep(session, `off ${project} ${key}`, now?.enabled === false ? key : undefined);
    }
  });
}

/** Brings back what an earlier visit left unsaved, and from then on stores every edit as it is made. */
export async function keepWork(session: Session): Promise<void> {
  await keepPacks(session);
  await keepDrafts(session);
}
