import type { FileRef } from './backend.ts';
import { merge } from './merge.ts';
import { isSameFile, type Pack } from './packs.ts';

const MOST_STEPS = 500;
const MERGE_WITHIN_MS = 1500;

/** The new text of a file; null deletes it. */
export interface FileChange extends FileRef {
  text: string | null;
}

/** One step of undo. A text is null where the file is not there. */
export interface Transaction {
  label: string;
  changes: (FileRef & { before: string | null; after: string | null })[];
  merge?: string;
  time: number;
}

/** The texts, and the designer's own steps. Changes from disk alter the texts and are no step. */
export interface History {
  packs: readonly Pack[];
  past: readonly Transaction[];
  future: readonly Transaction[];
}

export function withTexts(packs: readonly Pack[], changes: readonly FileChange[]): Pack[] {
  return packs.map((pack) => {
    const own = changes.filter((change) => change.pack === pack.key);
    if (own.length === 0) return pack;
    const files = { ...pack.files };
    for (const { path, text } of own) {
      if (text === null) delete files[path];
      else files[path] = text;
    }
    return { ...pack, files };
  });
}

/** A change from disk that came between the two would be undone with them, if they were joined. */
const followsOn = (first: Transaction, second: Transaction): boolean =>
  second.changes.every((change) =>
    first.changes.every((old) => !isSameFile(old, change) || old.after === change.before),
  );

function joined(first: Transaction, second: Transaction): Transaction {
  const untouched = first.changes.filter((old) => !second.changes.some((change) => isSameFile(old, change)));
  const changes = second.changes.map((change) => ({
    ...change,
    before: (first.changes.find((old) => isSameFile(old, change)) ?? change).before,
  }));
  return { ...second, changes: [...untouched, ...changes] };
}

export function withStep({ packs, past, future }: History, step: Transaction): History {
  const last = past.at(-1);
  const joins =
    step.merge &&
    last?.merge === step.merge &&
    future.length === 0 &&
    step.time - last.time < MERGE_WITHIN_MS &&
    followsOn(last, step);
  return {
    packs: withTexts(
      packs,
      step.changes.map((change) => ({ ...change, text: change.after })),
    ),
    past: joins ? [...past.slice(0, -1), joined(last, step)] : [...past, step].slice(-MOST_STEPS),
    future: [],
  };
}

/**
 * Undoes or redoes the next step on the texts as they are now, so that what came from disk since stays. A step that
 * overlaps with such a change is dropped, and `obstacle` is the file.
 */
export function traveled({ packs, past, future }: History, way: 'undo' | 'redo'): History & { obstacle?: FileRef } {
  const isUndo = way === 'undo';
  const step = (isUndo ? past : future).at(-1);
  if (!step) return { packs, past, future };
  const changes = step.changes.map(({ pack, path, before, after }) => {
    const now = packs.find(({ key }) => key === pack)?.files[path] ?? null;
    return { pack, path, now, ...(isUndo ? merge(after, before, now) : merge(before, after, now)) };
  });
  const obstacle = changes.find(({ overlaps }) => overlaps);
  const made = changes.map(({ pack, path, now, text }) =>
    isUndo ? { pack, path, before: text, after: now } : { pack, path, before: now, after: text },
  );
  const taken = obstacle ? [] : [{ ...step, changes: made }];
  return {
    packs: obstacle ? packs : withTexts(packs, changes),
    past: isUndo ? past.slice(0, -1) : [...past, ...taken],
    future: isUndo ? [...future, ...taken] : future.slice(0, -1),
    obstacle,
  };
}

/** Its part in each step of undo goes with it. A step of redo goes whole, as it may move edits into the pack. */
export function withoutPack({ packs, past, future }: History, key: string): History {
  return {
    packs: packs.filter((pack) => pack.key !== key),
    past: past
      .map((step) => ({ ...step, changes: step.changes.filter(({ pack }) => pack !== key) }))
      .filter(({ changes }) => changes.length > 0),
    future: future.filter(({ changes }) => changes.every(({ pack }) => pack !== key)),
  };
}
