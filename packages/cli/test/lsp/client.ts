import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import {
  createConnection,
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
  type Diagnostic,
  type InitializeParams,
  type InitializeResult,
  type Position,
  type PublishDiagnosticsParams,
  type Range,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { writeFiles } from '../../../../test/support/processes.ts';
import { serve } from '../../src/lsp/server.ts';

export const PATIENTLY = { interval: 5, timeout: 20_000 };

export const manifest = (id: string, requires?: Record<string, string>, version = '1.0.0') => ({
  format: 1,
  id,
  version,
  requires,
});

export const GRAZER = `{
  "id": "grazer",
  "params": { "grazeAbove": { "default": 0.5, "min": 0, "max": 0.9, "unit": "share", "description": "When it *eats*." } },
  "vars": { "hunger": { "initial": 0, "min": 0, "max": 1 } },
  "formulas": { "above": { "args": { "level": "number", "margin": { "default": 0 } }, "value": "hunger > level + margin" } },
  "tick": ["hunger += 0.02 * dt"],
  "on": { "threat": ".fleeing" },
  "initial": "resting",
  "states": {
    "resting": { "tick": [{ "guard": "above(grazeAbove)", "target": "grazing" }] },
    "grazing": { "tick": ["hunger -= 0.05 * dt", { "guard": "hunger < 0.2", "target": "resting" }] },
    "fleeing": { "entry": "emit('bolted')", "after": { "10s": "resting" } }
  }
}
`;

/** A pack that has nothing to report, in a folder. */
export const farm = (at = 'farm', version?: string) => ({
  [`${at}/pack.json`]: manifest('farm', undefined, version),
  [`${at}/behaviors/grazer.json`]: GRAZER,
  [`${at}/species/goat.json`]: '{ "id": "goat", "behavior": "grazer", "params": { "grazeAbove": 0.4 } }',
  [`${at}/worlds/field.json`]: '{ "id": "field", "step": "1s", "spawn": [{ "species": "goat", "count": 10 }] }',
});

export const winter = (at = 'winter', range = '*') => ({
  [`${at}/pack.json`]: manifest('winter', { farm: range }),
  [`${at}/species/goat.json`]: '{ "patches": "farm:goat", "params": { "grazeAbove": 0.3 } }',
});

interface Setup extends Partial<Pick<InitializeParams, 'capabilities' | 'initializationOptions'>> {
  /** The folders of the workspace. Default: the one that holds the files. */
  folders?: string[];
  /** Runs before the server starts. */
  prepare?: (root: string) => void;
  /** What the client answers when it is asked for a section of its settings. */
  settings?: (section: string) => unknown;
}

/** Writes files to a temporary folder, and talks to a server about them over the protocol. */
export async function connect(
  files: Record<string, unknown>,
  { folders = ['.'], prepare, settings, ...more }: Setup = {},
) {
  // The folder above the workspace is searched too, so that must be the test's own.
  const outer = realpathSync(mkdtempSync(join(tmpdir(), 'ethogram-')));
  const root = writeFiles(join(outer, 'my game %41'), { '.git/HEAD': '', ...files });
  prepare?.(root);
  const [up, down] = [new PassThrough(), new PassThrough()];
  serve(createConnection(new StreamMessageReader(up), new StreamMessageWriter(down)));
  const connection = createMessageConnection(new StreamMessageReader(down), new StreamMessageWriter(up));
  onTestFinished(async () => {
    await connection.sendRequest('shutdown');
    connection.dispose();
    rmSync(outer, { recursive: true, force: true });
  });

  const path = (file: string) => join(root, file);
  const uri = (file: string) => pathToFileURL(path(file)).href;
  const fileOf = (address: string) => fileURLToPath(address).slice(root.length + 1);
  const open = new Map<string, TextDocument>();
  const documentOf = (file: string) =>
    open.get(file) ?? TextDocument.create(uri(file), 'json', 0, readFileSync(path(file), 'utf8'));
  const published: PublishDiagnosticsParams[] = [];
  const marks = new Map<string, Diagnostic[]>();
  const heard = { messages: [] as string[], packsChanged: 0 };
  connection.onNotification('textDocument/publishDiagnostics', (params: PublishDiagnosticsParams) => {
    published.push(params);
    marks.set(fileOf(params.uri), params.diagnostics);
  });
  connection.onNotification('window/showMessage', ({ message }) => void heard.messages.push(message));
  connection.onNotification('ethogram/packsChanged', () => {
    heard.packsChanged++;
  });
  connection.onRequest('workspace/configuration', ({ items }) =>
    Promise.all(items.map(({ section }: { section: string }) => settings?.(section))),
  );
  connection.listen();
  const { capabilities } = await connection.sendRequest<InitializeResult>('initialize', {
    processId: null,
    rootUri: null,
    capabilities: {},
    workspaceFolders: folders.map((name) => ({ name, uri: uri(name) })),
    ...more,
  });
  await connection.sendNotification('initialized', {});

  const client = {
    connection,
    capabilities,
    path,
    uri,
    fileOf,
    published,
    marks,
    heard,
    write: (others: Record<string, unknown>) => writeFiles(root, others),
    textOf: (file: string, range?: Range) => documentOf(file).getText(range),
    async open(file: string, text = readFileSync(path(file), 'utf8')) {
      open.set(file, TextDocument.create(uri(file), 'json', 1, text));
      const textDocument = { uri: uri(file), languageId: 'json', version: 1, text };
      await connection.sendNotification('textDocument/didOpen', { textDocument });
    },
    async close(file: string) {
      open.delete(file);
      await connection.sendNotification('textDocument/didClose', { textDocument: { uri: uri(file) } });
    },
    /** Types over the first `from` in a file, which is opened if need be. */
    async replace(file: string, from: string, text: string) {
      if (!open.has(file)) await client.open(file);
      const document = open.get(file)!;
      const offset = document.getText().indexOf(from);
      expect(offset, `${from} in ${file}`).toBeGreaterThanOrEqual(0);
      const range = { start: document.positionAt(offset), end: document.positionAt(offset + from.length) };
      const contentChanges = [{ range, text }];
      TextDocument.update(document, contentChanges, document.version + 1);
      const textDocument = { uri: uri(file), version: document.version };
      await connection.sendNotification('textDocument/didChange', { textDocument, contentChanges });
    },
    /** The position of the `|` in a piece of a file's text. */
    position(file: string, marked: string): Position {
      const offset = client.textOf(file).indexOf(marked.replace('|', ''));
      expect(offset, `${marked} in ${file}`).toBeGreaterThanOrEqual(0);
      return documentOf(file).positionAt(offset + marked.indexOf('|'));
    },
    /** Sends a request about a file, which is opened if need be, and about the place of a `|` in it. */
    async ask<T = never>(method: string, file: string, marked?: string, rest: object = {}): Promise<T> {
      if (!open.has(file)) await client.open(file);
      const position = marked === undefined ? undefined : client.position(file, marked);
      return connection.sendRequest(`textDocument/${method}`, { textDocument: { uri: uri(file) }, position, ...rest });
    },
    /** Waits until the codes of the diagnostics, by file, are exactly these. */
    async shows(codes: Record<string, string[]>) {
      const now = () =>
        [...marks].flatMap(([file, all]) => (all.length > 0 ? [[file, all.map(({ code }) => code)]] : []));
      await expect.poll(() => Object.fromEntries(now()), PATIENTLY).toEqual(codes);
    },
    /** Opens a file, and waits until it is said to have nothing wrong. */
    async passes(file: string) {
      if (!open.has(file)) await client.open(file);
      await expect.poll(() => marks.get(file), PATIENTLY).toEqual([]);
    },
    async packs() {
      type Listed = { id: string; uri: string; paths: string[]; words?: string; scenarios: unknown; worlds: unknown };
      return (await connection.sendRequest<{ packs: Listed[] }>('ethogram/packs')).packs;
    },
  };
  return client;
}

export type Client = Awaited<ReturnType<typeof connect>>;
