import { randomKey } from '../../kit/random-key.ts';
import type { Session } from '../../session/session.ts';
import type { StoredFile } from '../../workspace/backend.ts';
import type { FileChange } from '../../workspace/history.ts';
import { merge } from '../../workspace/merge.ts';
import { describeFiles, dirtyFiles, isSameFile, savedTexts, type Pack } from '../../workspace/packs.ts';
import { carryOver } from '../../workspace/recorded-packs.ts';
import { keep, kept, mirror, pagesOnServers } from './draft-store.ts';

/** An unsaved file, with what the disk held when it was edited. */
interface Draft extends FileChange {
  base: Pack['saved'][string] | undefined;
  page: string;
  time: number;
}

/** Each page keeps its own drafts, so that two tabs never write over each other's. */
interface Pages {
  page: string;
  /** The one that this is a reload of. */
  former?: string;
  /** The others that are still open. */
  open: Set<string | undefined>;
}

/** The browser knows the pages at this address, and the edit servers know theirs. */
async function meetPages(session: Session): Promise<Pages> {
  const page = `ethogram-page-${randomKey()}`;
  const open = new Set<string | undefined>(await pagesOnServers(session));
  try {
    // It is handed on only as the page goes, since a duplicated tab gets a copy of the storage.
    const former = sessionStorage.getItem('ethogram.page') ?? undefined;
    sessionStorage.removeItem('ethogram.page');
    addEventListener('pagehide', () => sessionStorage.setItem('ethogram.page', page));
    // Locks are missing on plain http away from this machine; every other page then counts as closed.
    navigator.locks?.request(page, () => new Promise(() => {})).catch(() => {});
    const { held = [] } = (await navigator.locks?.query()) ?? {};
    for (const { name } of held) open.add(name);
    open.delete(former);
    return { page, former, open };
  } catch {
    return { page, open };
  }
}

/** A draft is merged with what has changed on disk since. If the two overlap, it comes back as a conflict. */
function restore({ workspace, toast }: Session, drafts: Draft[]): void {
  const conflicts: StoredFile[] = [];
  const changes = drafts.flatMap(({ pack, path, text, base }) => {
    const { text: now = null, version = null } = workspace.pack(pack)!.saved[path] ?? {};
    const merged = merge(base?.text ?? null, text, now);
    if (!merged.overlaps) return merged.text === now ? [] : [{ pack, path, text: merged.text }];
    workspace.updatePack(pack, ({ saved: { [path]: _now, ...saved } }) => ({
      saved: base ? { ...saved, [path]: base } : saved,
    }));
    conflicts.push({ pack, path, text: now, version });
    return [{ pack, path, text }];
  });
  workspace.transact('Bring back unsaved edits', changes);
  workspace.setState((state) => ({ conflicts: [...state.conflicts, ...conflicts] }));
  if (changes.length > 0) toast(`Brought back your unsaved edits to ${describeFiles(changes)}.`);
}

async function keepDrafts(session: Session, { page, former, open }: Pages): Promise<() => void> {
  const isReadable = (key: string) => session.workspace.packs.some((pack) => pack.key === key && !pack.error);
  const records = await kept<Draft>(session, 'draft ', (draft) => !open.has(draft.page) && isReadable(draft.pack));
  // Of two closed pages' drafts of one file, the other waits for the next visit.
  const taken = records
    .sort(([, a], [, b]) => Number(b.page === former) - Number(a.page === former) || b.time - a.time)
    .filter(([, draft], i, all) => all.findIndex(([, other]) => isSameFile(draft, other)) === i);
  restore(
    session,
    taken.map(([, draft]) => draft),
  );

  const storeAgain = mirror(session, (packs) =>
    packs
      .filter(({ recorded }) => !recorded)
      .flatMap((owner) =>
        dirtyFiles([owner]).map(({ pack, path }) => {
          const value: Draft = {
            pack,
            path,
            text: owner.files[path] ?? null,
            base: owner.saved[path],
            page,
            time: Date.now(),
          };
          const parts = [value.text, value.base, owner.local];
          return { key: `draft ${page} ${pack} ${path}`, value, pack: owner.local ? undefined : pack, parts };
        }),
      ),
  );
  for (const [key] of taken) keep(session, { key, value: null });
  return storeAgain;
}

/** The packs that were dropped on the page, and which are switched off. */
async function keepPacks(session: Session, project: string): Promise<void> {
  const { workspace } = session;
  for (const [key, pack] of await kept<Pack>(session, `pack ${project} `)) {
    // A mod that was kept when its folder went may be back on disk.
    if (workspace.pack(pack.key)) keep(session, { key, value: null });
    else workspace.putPack({ ...pack, files: savedTexts(pack), enabled: true, setAside: false });
  }
  for (const [, key] of await kept<string>(session, `off ${project} `))
    workspace.updatePack(key, () => ({ enabled: false }));
  const recordsOf = (pack: Pack) => [
    ...(pack.local ? [{ key: `pack ${project} ${pack.key}`, value: { ...pack, files: {} }, parts: [pack.saved] }] : []),
    ...(pack.enabled || pack.setAside ? [] : [{ key: `off ${project} ${pack.key}`, value: pack.key, parts: [] }]),
  ];
  mirror(session, (packs) => packs.filter(({ recorded }) => !recorded).flatMap(recordsOf), { storedAlready: true });
}

/** A recording is not opened again, but the edits to its packs come back, and are carried over where they can be. */
async function keepRecordedEdits(session: Session, project: string, { page, open }: Pages): Promise<() => void> {
  const prefix = `recorded ${project} `;
  const taken = await kept<{ page: string; pack: Pack }>(session, prefix, (record) => !open.has(record.page));
  for (const [, record] of taken) {
    const pack: Pack = { ...record.pack, enabled: false, setAside: false, recorded: 'left' };
    session.workspace.putPack(pack);
    if (record.pack.recorded === 'open') carryOver(session, pack);
  }
  const storeAgain = mirror(session, (packs) =>
    packs
      .filter((pack) => pack.recorded && dirtyFiles([pack]).length > 0)
      .map((pack) => ({
        key: `${prefix}${page} ${pack.key}`,
        value: { page, pack },
        parts: [pack.files, pack.recorded],
      })),
  );
  for (const [key] of taken) keep(session, { key, value: null });
  return storeAgain;
}

/** Brings back what an earlier visit left unsaved, and from then on stores every edit as it is made. */
export async function keepWork(session: Session): Promise<void> {
  // Projects that share an address must not mix.
  const project = `${location.pathname} ${session.workspace.packs[0]?.key}`;
  const pages = await meetPages(session);
  await keepPacks(session, project);
  const mirrors = [await keepDrafts(session, pages), await keepRecordedEdits(session, project, pages)];
  // While its server is stopped this page counts as closed, so another may take its records.
  session.workspace.getState().backend?.drafts?.holdPage(pages.page, () => {
    for (const storeAgain of mirrors) storeAgain();
  });
}
