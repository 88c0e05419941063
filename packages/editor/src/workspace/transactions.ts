import type { FileRef } from './backend.ts';
import { isSameFile, textOf, useWorkspace, type Pack, type Transaction } from './workspace-store.ts';

const MOST_STEPS = 500;
const MERGE_WITHIN_MS = 1500;

/** The new text of a file; null deletes it. */
export interface FileChange extends FileRef {
  text: string | null;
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

/** The only way to change a file. Changes that follow each other quickly with the same `merge` are undone as one. */
export function transact(label: string, files: readonly FileChange[], { merge }: { merge?: string } = {}): void {
  const { packs, past, future } = useWorkspace.getState();
  const changes = files
    .filter((file) => files.findLast((other) => isSameFile(file, other)) === file)
    .map(({ pack, path, text }) => ({ pack, path, before: textOf({ pack, path }) ?? null, after: text }))
    .filter(({ before, after }) => before !== after);
  if (changes.length === 0) return;
  const step = { label, changes, merge, time: Date.now() };
  const last = past.at(-1);
  const joins = merge && last?.merge === merge && future.length === 0 && step.time - last.time < MERGE_WITHIN_MS;
  useWorkspace.setState({
    packs: written(packs, step, 'after'),
    past: joins ? [...past.slice(0, -1), merged(last, step)] : [...past, step].slice(-MOST_STEPS),
    future: [],
  });
}

/** A transaction over the present text of one file. */
export function editFile(label: string, file: FileRef, edit: (text: string) => string, options?: { merge?: string }) {
  const text = textOf(file);
  if (text === undefined) throw new Error(`There is no file ${file.path}.`);
  transact(label, [{ pack: file.pack, path: file.path, text: edit(text) }], options);
}

export function undo(): void {
  const { packs, past, future } = useWorkspace.getState();
  const step = past.at(-1);
  if (!step) return;
  useWorkspace.setState({ packs: written(packs, step, 'before'), past: past.slice(0, -1), future: [...future, step] });
}

export function redo(): void {
  const { packs, past, future } = useWorkspace.getState();
  const step = future.at(-1);
  if (!step) return;
  useWorkspace.setState({ packs: written(packs, step, 'after'), past: [...past, step], future: future.slice(0, -1) });
}
