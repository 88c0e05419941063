import type { FileRef } from './backend.ts';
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

/** The texts, and the steps that lead to and from them. */
export interface History {
  packs: readonly Pack[];
  past: readonly Transaction[];
  future: readonly Transaction[];
}

function written(packs: readonly Pack[], { changes }: Transaction, side: 'before' | 'after'): Pack[] {
  return packs.map((pack) => {
    const own = changes.filter((change) => change.pack === pack.key);
    if (own.length === 0) return pack;
    const files = { ...pack.files };
    for (const { path, [side]: text } of own) {
      if (text === null) delete files[path];
      else files[path] = text;
    }
    return { ...pack, files };
  });
}

function merged(first: Transaction, second: Transaction): Transaction {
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
    step.merge && last?.merge === step.merge && future.length === 0 && step.time - last.time < MERGE_WITHIN_MS;
  return {
    packs: written(packs, step, 'after'),
    past: joins ? [...past.slice(0, -1), merged(last, step)] : [...past, step].slice(-MOST_STEPS),
    future: [],
  };
}

export function undone(history: History): History {
  const { packs, past, future } = history;
  const step = past.at(-1);
  return step ? { packs: written(packs, step, 'before'), past: past.slice(0, -1), future: [...future, step] } : history;
}

export function redone(history: History): History {
  const { packs, past, future } = history;
  const step = future.at(-1);
  return step ? { packs: written(packs, step, 'after'), past: [...past, step], future: future.slice(0, -1) } : history;
}

/** Its steps of undo go with it. */
export function withoutPack({ packs, past, future }: History, key: string): History {
  const others = (steps: readonly Transaction[]) =>
    steps
      .map((step) => ({ ...step, changes: step.changes.filter(({ pack }) => pack !== key) }))
      .filter(({ changes }) => changes.length > 0);
  return { packs: packs.filter((pack) => pack.key !== key), past: others(past), future: others(future) };
}
