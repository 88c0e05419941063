// A recording brings packs of its own. They run in place of the designer's, which are set aside and not touched.
import type { PackFiles } from '@ethogram/core';
import type { Messages } from '../kit/messages.ts';
import { randomKey } from '../kit/random-key.ts';
import { merge } from './merge.ts';
import { describeFiles, dirtyFiles, packId, type Pack } from './packs.ts';
import type { Workspace, WorkspaceState } from './workspace.ts';

interface Parts {
  workspace: Workspace;
  messages: Messages;
}

export function openRecordedPacks(
  workspace: Workspace,
  sources: readonly PackFiles[],
  words: WorkspaceState['words'],
): void {
  const added = sources.map(({ name, files }): Pack => {
    const texts = files as Record<string, string>;
    const saved = Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, { text, version: '' }]));
    const key = `recording:${randomKey()}`;
    const kind = { writable: false, enabled: true, local: true, recorded: 'open' } as const;
    return { key, name: `${name} (recorded)`, ...kind, files: texts, saved };
  });
  const own = workspace.packs.map((pack) => (pack.enabled ? { ...pack, enabled: false, setAside: true } : pack));
  workspace.setState({ packs: [...own, ...added], words });
}

/** The designer's pack that a recorded one is a version of. */
export const ownPackFor = (packs: readonly Pack[], recorded: Pack): Pack | undefined =>
  packs.find((pack) => !pack.recorded && (pack.enabled || pack.setAside) && packId(pack) === packId(recorded));

/** Makes the edits to a recorded pack in the designer's own, and says whether that worked. See `carryOver`. */
function copyEdits({ workspace, messages }: Parts, recorded: Pack, overrule: boolean): boolean {
  const edited = dirtyFiles([recorded]);
  const own = ownPackFor(workspace.packs, recorded);
  if (edited.length === 0 || !own) return edited.length === 0;
  const changes = edited.map(({ path }) => ({
    pack: own.key,
    path,
    ...merge(recorded.saved[path]?.text ?? null, recorded.files[path] ?? null, own.files[path] ?? null),
  }));
  if (!overrule && changes.some(({ overlaps }) => overlaps)) return false;
  workspace.transact('Carry edits over from a recording', changes);
  messages.toast(`Carried your edits to ${describeFiles(edited)} over to your own packs.`);
  return true;
}

/**
 * Moves the edits to a recorded pack into the designer's own, and closes it. If one overlaps with what differs between
 * the two, none is moved and the pack stays, unless the edits are to `overrule`.
 */
export function carryOver(parts: Parts, recorded: Pack, { overrule = false } = {}): void {
  if (copyEdits(parts, recorded, overrule)) parts.workspace.removePack(recorded.key);
}

export function closeRecordedPacks(parts: Parts, words: WorkspaceState['words']): void {
  const { workspace } = parts;
  const open = workspace.packs.filter(({ recorded }) => recorded === 'open');
  // The packs are swapped in one step, between these two, so that no mix of them is ever checked.
  const done = open.filter((pack) => copyEdits(parts, pack, false));
  const replaced = new Set(workspace.packs.filter((pack) => pack.enabled && !open.includes(pack)).map(packId));
  const back = ({ setAside, ...pack }: Pack): Pack => {
    if (pack.recorded === 'open') return { ...pack, enabled: false, recorded: 'left' };
    return setAside && !replaced.has(packId(pack)) ? { ...pack, enabled: true } : pack;
  };
  workspace.setState({ packs: workspace.packs.map(back), words });
  for (const { key } of done) workspace.removePack(key);
}
