import { useShown } from '../../chart/shown-chart.ts';
import { messageOf, toast } from '../../kit/toast.tsx';
import { whenChecked } from '../../simulation/checking.ts';
import { serviceOf } from '../../simulation/client.ts';
import { transact } from '../../workspace/transactions.ts';
import { fileAt, useWorkspace } from '../../workspace/workspace-store.ts';
import type { ChartEdit } from './edits.ts';
import type { service } from './worker.ts';

export const charts = serviceOf<typeof service>('chart-editing');

/** As the steps of undo are named. */
const LABELS: Record<ChartEdit['do'], string> = {
  'add-state': 'Add a state',
  'move-state': 'Rename or move a state',
  'delete-state': 'Delete a state',
  'set-initial': 'Set the initial state',
  'set-kind': 'Change the kind of a state',
  connect: 'Add a transition',
  retarget: 'Change a target',
  'set-trigger': 'Change a trigger',
  write: 'Edit on the chart',
  'add-item': 'Add an action',
  'remove-item': 'Delete a rule or action',
  'move-item': 'Reorder rules',
};

async function run(id: string, edit: ChartEdit): Promise<void> {
  await whenChecked();
  const { packs, diagnostics } = useWorkspace.getState();
  const error = diagnostics.find(({ severity }) => severity === 'error');
  if (error)
    throw new Error(`The chart shows the last files that passed. Mend ${error.file}, line ${error.line}, first.`);
  const before = useShown.getState().pick;
  const { changes, pick } = await charts.plan(id, edit);
  if (useWorkspace.getState().packs.some((pack, i) => pack.files !== packs[i]?.files)) return run(id, edit);
  const files = changes.map(({ pack, path, text }) => ({ ...fileAt({ pack, file: path })!, text }));
  transact(LABELS[edit.do], files);
  if (pick && useShown.getState().pick === before) useShown.setState({ pick, formerPick: before });
  await whenChecked();
}

/** Gives the reason if the edit was refused. */
export type Send = (edit: ChartEdit) => Promise<string | undefined>;

let queue: Promise<unknown> = Promise.resolve();
const waiting = new Map<string, ReturnType<Send>>();

/** Edits run one after another. A second press of a button whose edit is still under way does nothing more. */
export function sendEdit(id: string, edit: ChartEdit): ReturnType<Send> {
  const key = JSON.stringify([id, edit]);
  if (!waiting.has(key)) {
    const result = queue.then(() => run(id, edit)).then(() => undefined, messageOf);
    waiting.set(key, result);
    queue = result.then(() => waiting.delete(key));
  }
  return waiting.get(key)!;
}

/** For edits with no field of their own in which to show a refusal. */
export const press = (send: Send, edit: ChartEdit): void =>
  void send(edit).then((problem) => problem && toast(problem, 'error'));
