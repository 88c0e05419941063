import * as vscode from 'vscode';
import type { StartCommand } from './command.ts';
import type { Pack } from './packs.ts';
import { runScenarios, type Outcome, type Place } from './run-scenarios.ts';
import { saveFilesOf } from './save-packs.ts';
import type { Server } from './server.ts';

type Item = vscode.TestItem;

const childrenOf = (items: vscode.TestItemCollection): Item[] => Array.from(items, ([, item]) => item);
const positionOf = ({ line, column }: Place) => new vscode.Position(line, column);

/** An item keeps its results only for as long as it stays the same object, and its file cannot be changed. */
function itemIn(tests: vscode.TestController, parent: vscode.TestItemCollection, id: string, uri: vscode.Uri): Item {
  const known = parent.get(id);
  return known && known.uri?.toString() === uri.toString() ? known : tests.createTestItem(id, id, uri);
}

function fillGroup(tests: vscode.TestController, group: Item, { scenarios }: Pack): void {
  // Two files may claim one id, which the server reports.
  const distinct = new Map(scenarios.map((scenario) => [scenario.id, scenario]));
  const items = [...distinct.values()].map(({ id, uri, range: { start, end } }) => {
    const item = itemIn(tests, group.children, id, vscode.Uri.parse(uri));
    item.label = id.slice(id.indexOf(':') + 1);
    item.range = new vscode.Range(start.line, start.character, end.line, end.character);
    return item;
  });
  group.children.replace(items);
}

/** Gives a function that brings the list up to date. It leaves the scenarios of an unchanged pack alone. */
function scenarioList(tests: vscode.TestController): (packs: readonly Pack[]) => void {
  const filledFrom = new WeakMap<Item, Pack>();
  return (packs) => {
    const groups = packs
      .filter(({ scenarios }) => scenarios.length > 0)
      .map((pack) => {
        const group = itemIn(tests, tests.items, pack.uri, vscode.Uri.parse(pack.uri));
        const hasNamesake = packs.some((other) => other !== pack && other.id === pack.id);
        group.label = pack.id;
        group.description = hasNamesake ? vscode.workspace.asRelativePath(group.uri!) : undefined;
        if (filledFrom.get(group) !== pack) fillGroup(tests, group, pack);
        filledFrom.set(group, pack);
        return group;
      });
    tests.items.replace(groups);
  };
}

function messageOf({ text, place, why }: Outcome['problems'][number], item: Item): vscode.TestMessage {
  const message = new vscode.TestMessage([text, ...why.map((reason) => reason.text)].join('\n'));
  message.location = place
    ? new vscode.Location(vscode.Uri.file(place.path), positionOf(place))
    : new vscode.Location(item.uri!, item.range!);
  // VS Code shows each frame as a link with its lines of source, which leads from a failure to the guard.
  const frames = [{ text, place }, ...why].flatMap(({ text: label, place: at }) =>
    at ? [new vscode.TestMessageStackFrame(label, vscode.Uri.file(at.path), positionOf(at))] : [],
  );
  if (frames.length > 1) message.stackTrace = frames;
  return message;
}

function report(run: vscode.TestRun, item: Item, { id, verdict, milliseconds, problems, recording }: Outcome): void {
  const messages = problems.map((problem) => messageOf(problem, item));
  if (verdict === 'passed') run.passed(item, milliseconds);
  else run[verdict](item, messages, milliseconds);
  const details = problems
    .flatMap((problem) => [problem, ...problem.why])
    .map(({ text, place }) =>
      place ? `${text}  (${vscode.workspace.asRelativePath(place.path)}:${place.line + 1})` : text,
    );
  const lines = [`${id} ${verdict}`, ...details, ...(recording ? [`Recording: ${recording}`] : [])];
  // The output is a terminal, which would obey a control character in a pack's text.
  run.appendOutput(`${lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\r\n  ')}\r\n`, undefined, item);
}

/** The scenarios of a pack that a request asks for. */
function chosenIn(group: Item, { include, exclude }: vscode.TestRunRequest): Item[] {
  const isAmong = (items: readonly Item[], item: Item) => items.includes(item) || items.includes(group);
  return childrenOf(group.children).filter(
    (item) => isAmong(include ?? [group], item) && !isAmong(exclude ?? [], item),
  );
}

/** Lists the scenarios in the Testing view, and runs them. Recordings of failures go to the folder `recordings`. */
export function offerScenarios(server: Server, start: StartCommand, recordings: string): vscode.Disposable {
  const tests = vscode.tests.createTestController('ethogram', 'Ethogram');
  const closing = new AbortController();

  async function runGroup(run: vscode.TestRun, group: Item, items: Item[], signal: AbortSignal): Promise<void> {
    const waiting = new Map(items.map((item) => [item.id, item]));
    try {
      const { packs } = server;
      const pack = packs.find(({ uri }) => uri === group.id);
      if (!pack) throw new Error(`The pack ${group.label} is gone.`);
      await saveFilesOf(pack, packs);
      for (const item of items) run.started(item);
      const ids = [...waiting.keys()];
      for await (const outcome of runScenarios(start, { pack, packs, ids, recordings, signal })) {
        report(run, waiting.get(outcome.id)!, outcome);
        waiting.delete(outcome.id);
      }
      for (const item of waiting.values()) run.skipped(item);
    } catch (error) {
      for (const item of waiting.values()) run.errored(item, new vscode.TestMessage((error as Error).message));
    }
  }

  async function runAll(request: vscode.TestRunRequest, token: vscode.CancellationToken): Promise<void> {
    const run = tests.createTestRun(request);
    const canceling = new AbortController();
    for (const each of [token, run.token]) each.onCancellationRequested(() => canceling.abort());
    const signal = AbortSignal.any([canceling.signal, closing.signal]);
    const groups = childrenOf(tests.items).map((group) => ({ group, items: chosenIn(group, request) }));
    for (const item of groups.flatMap(({ items }) => items)) run.enqueued(item);
    for (const { group, items } of groups) if (items.length > 0) await runGroup(run, group, items, signal);
    run.end();
  }

  tests.createRunProfile('Run', vscode.TestRunProfileKind.Run, runAll, true);
  const list = scenarioList(tests);
  list(server.packs);
  const listening = server.onPacksChanged(() => list(server.packs));
  return vscode.Disposable.from(listening, { dispose: () => closing.abort() }, tests);
}
