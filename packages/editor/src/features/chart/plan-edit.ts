import { checkPacks, type Content, type Diagnostic, type PackFiles } from '@ethogram/core';
import { applyChanges, originOf, renameState, valueAt, type FileChange } from '@ethogram/tools/authoring';
import { chartInfo, type ChartInfo } from '@ethogram/tools/view';
import type { Pick } from '../../chart/shown-chart.ts';
import { Draft } from './draft.ts';
import type { ChartEdit, Outcome } from './edits.ts';
import { addItem, connect, moveItem, removeItem, retarget, setTrigger, write } from './rule-edits.ts';
import { childPath, read, rulePath, statePath } from './source-paths.ts';
import { addState, checkName, deleteState, setInitial, setKind } from './state-edits.ts';

/** Checked content, with what it was checked from. */
export interface Checked {
  content: Content;
  packs: PackFiles[];
  options?: Parameters<typeof checkPacks>[1];
}

/** A chart, with what editing it needs. */
export interface OpenChart {
  chart: ChartInfo;
  /** The behavior's merged JSON. */
  source: unknown;
  /** By state: the behavior that declares it, if that is another. */
  inheritedFrom: (string | undefined)[];
}

export function openChart(content: Content, id: string): OpenChart {
  const chart = chartInfo(content, `behavior/${id}`);
  const top = originOf(content, 'behavior', chart.id, []);
  const inheritedFrom = chart.states.map(({ path }) => {
    let first = top;
    while (first?.replaced && read(first.replaced.value, statePath(path))) first = first.replaced;
    return path && first?.id !== chart.id ? first?.id : undefined;
  });
  return { chart, source: top?.value, inheritedFrom };
}

function apply(draft: Draft, chart: ChartInfo, edit: Exclude<ChartEdit, { do: 'move-state' }>): Outcome | void {
  switch (edit.do) {
    case 'add-state':
      return addState(draft, chart, edit.parent, edit.name);
    case 'delete-state':
      return deleteState(draft, chart, edit.state);
    case 'set-initial':
      return setInitial(draft, chart, edit.state);
    case 'set-kind':
      return setKind(draft, chart, edit.state, edit.kind);
    case 'connect':
      return connect(draft, chart, edit);
    case 'retarget':
      return retarget(draft, chart, edit);
    case 'set-trigger':
      return setTrigger(draft, edit);
    case 'write':
      return write(draft, edit.at, edit.value);
    case 'add-item':
      return void addItem(draft, edit.list, edit.item);
    case 'remove-item':
      return removeItem(draft, edit.item);
    case 'move-item': {
      const rule = moveItem(draft, edit);
      return edit.follow ? { rule } : undefined;
    }
  }
}

function idOf({ files }: PackFiles): unknown {
  const manifest = Object.keys(files).find((path) => /^pack\.jsonc?$/i.test(path));
  return manifest && valueAt(String(files[manifest]), ['id']);
}

/** Whether each changed pack still loads with only the packs it requires. */
function standsAlone({ content, options }: Checked, packs: PackFiles[], changes: FileChange[]): boolean {
  return changes.every(({ pack }) => {
    const needed = new Set<unknown>([pack]);
    for (const id of needed)
      for (const other of Object.keys(content.packs.find((info) => info.id === id)?.requires ?? {})) needed.add(other);
    const few = packs.filter((one) => needed.has(idOf(one)));
    return few.length === packs.length || checkPacks(few, options).content !== undefined;
  });
}

function refusal(diagnostics: readonly Diagnostic[], edit: ChartEdit, changes: FileChange[]): Error {
  const { message, pack, file, line } = diagnostics.find(({ severity }) => severity === 'error')!;
  const here = changes.some((change) => change.pack === pack && change.path === file);
  if (here && edit.do !== 'delete-state') return new Error(message);
  return new Error(`That would break ${file}${here ? '' : `, line ${line}`}: ${message}`);
}

function pickOf(content: Content, id: string, outcome: Outcome): Pick | undefined {
  if (!outcome || 'state' in outcome) return outcome && { kind: 'state', name: outcome.state };
  const { chart, source } = openChart(content, id);
  const found = chart.transitions.find((one) => rulePath(chart, source, one).join('\n') === outcome.rule.join('\n'));
  return found && { kind: 'transition', name: found.key };
}

/** The new texts that an edit comes to, and what to select then. Throws, in words, if the packs would no longer load. */
export function planEdit(checked: Checked, id: string, edit: ChartEdit): { changes: FileChange[]; pick?: Pick } {
  const { content, packs, options } = checked;
  const readFile = (pack: string, path: string) => String(packs.find((one) => idOf(one) === pack)?.files[path]);
  const attempt = (topmost: boolean): { changes: FileChange[]; outcome: Outcome } => {
    if (edit.do === 'move-state') {
      checkName(edit.name);
      const state = childPath(edit.parent, edit.name);
      return { changes: renameState(content, id, edit.state, state), outcome: { state } };
    }
    const draft = new Draft(content, id, readFile, topmost);
    const outcome = apply(draft, chartInfo(content, `behavior/${id}`), edit) ?? undefined;
    return { changes: draft.changes(), outcome };
  };
  let { changes, outcome } = attempt(false);
  // An edit that uses what a mod adds belongs in that mod's patch.
  if (originOf(content, 'behavior', id, [])?.patch && !standsAlone(checked, applyChanges(packs, changes), changes))
    ({ changes, outcome } = attempt(true));
  const after = checkPacks(applyChanges(packs, changes), options);
  if (!after.content) throw refusal(after.diagnostics, edit, changes);
  return { changes, pick: pickOf(after.content, id, outcome) };
}
