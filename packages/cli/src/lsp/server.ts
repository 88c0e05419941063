import {
  CodeActionKind,
  LSPErrorCodes,
  ResponseError,
  TextDocuments,
  TextDocumentSyncKind,
  type CancellationToken,
  type ClientCapabilities,
  type Connection,
  type InitializeParams,
  type ServerCapabilities,
  type TextDocumentIdentifier,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { version } from '../installation.ts';
import { reasonOf } from '../shared/failure.ts';
import { Checking } from './checking.ts';
import { followConfiguration } from './configuration.ts';
import { complete, hover, quickFixes, signatureHelp } from './requests/assistance.ts';
import { formatting, keepsLines, type FormatParams } from './requests/formatting.ts';
import { listPacks } from './requests/list-packs.ts';
import { definition, references } from './requests/navigation.ts';
import { prepareRename, rename } from './requests/rename.ts';
import { documentSymbols, LEGEND, semanticTokens } from './requests/structure.ts';
import { pathOfUri, type Opened } from './workspace.ts';

const capabilitiesFor = ({ textDocument: client }: ClientCapabilities): ServerCapabilities => ({
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
  completionProvider: { triggerCharacters: ['"', "'", '.', '#', '$'] },
  hoverProvider: true,
  signatureHelpProvider: { triggerCharacters: ['(', ','] },
  codeActionProvider: !!client?.codeAction?.codeActionLiteralSupport && { codeActionKinds: [CodeActionKind.QuickFix] },
  semanticTokensProvider: { legend: LEGEND, full: true },
  documentSymbolProvider: true,
  documentFormattingProvider: true,
  documentRangeFormattingProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  renameProvider: client?.rename?.prepareSupport ? { prepareProvider: true } : true,
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
});

/** Serves a client until it shuts the server down. */
export function serve(connection: Connection): void {
  const checking = new Checking(connection);
  const { workspace } = checking;
  let client: InitializeParams;

  connection.onInitialize((params) => {
    client = params;
    return { serverInfo: { name: 'ethogram', version }, capabilities: capabilitiesFor(params.capabilities) };
  });
  connection.onInitialized(() => followConfiguration(connection, client, checking));
  connection.onShutdown(() => checking.stop());

  const documents = new TextDocuments(TextDocument);
  documents.onDidChangeContent(({ document }) => checking.typed(document.uri, document.getText(), document.version));
  documents.onDidClose(({ document }) => {
    workspace.close(document.uri);
    checking.soon();
  });
  documents.listen(connection);
  // The server watches for itself. A client may know of more, as on a network drive.
  connection.onDidChangeWatchedFiles(({ changes }) => {
    for (const path of changes.flatMap(({ uri }) => pathOfUri(uri) ?? [])) workspace.disk.touch(path);
  });

  /** Answers about a file of a pack, and with `null` about any other. What is thrown is the reason of a refusal. */
  const about =
    <Params extends { textDocument: TextDocumentIdentifier }, Result>(
      answer: (opened: Opened, params: Params) => Result,
    ) =>
    async (params: Params, token: CancellationToken) => {
      await workspace.settle();
      if (token.isCancellationRequested) throw new ResponseError(LSPErrorCodes.RequestCancelled, 'It was canceled.');
      const opened = workspace.opened(params.textDocument.uri);
      try {
        return opened ? answer(opened, params) : null;
      } catch (error) {
        if (error instanceof TypeError || error instanceof RangeError) connection.console.error(String(error.stack));
        throw new ResponseError(LSPErrorCodes.RequestFailed, reasonOf(error));
      }
    };
  connection.onCompletion(about((opened, { position }) => complete(opened, position, client.capabilities)));
  connection.onHover(about((opened, { position }) => hover(workspace, opened, position, client.capabilities)));
  connection.onSignatureHelp(about((opened, { position }) => signatureHelp(opened, position, client.capabilities)));
  connection.onCodeAction(about(quickFixes));
  connection.languages.semanticTokens.on(about(semanticTokens));
  connection.onDocumentSymbol(about((opened) => documentSymbols(opened, client.capabilities)));
  connection.onDefinition(about((opened, { position }) => definition(workspace, opened, position)));
  connection.onReferences(about((opened, params) => references(workspace, opened, params)));
  connection.onPrepareRename(about((opened, { position }) => prepareRename(workspace, opened, position)));
  connection.onRenameRequest(about((opened, params) => rename(workspace, opened, params, client.capabilities)));
  const format = async (params: FormatParams, token: CancellationToken) => {
    const keepLines = await keepsLines(connection, client.capabilities, params.textDocument.uri);
    return about((opened) => formatting(opened, params, keepLines))(params, token);
  };
  connection.onDocumentFormatting(format);
  connection.onDocumentRangeFormatting(format);
  connection.onRequest('ethogram/packs', async () => {
    await checking.configured;
    await workspace.settle();
    return listPacks(workspace);
  });
  connection.listen();
}
