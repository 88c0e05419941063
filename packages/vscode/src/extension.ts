import { isAbsolute } from 'node:path';
import { commands, Uri, window, workspace, type ExtensionContext } from 'vscode';
import { commandIn, startScript, type StartCommand } from './command.ts';
import { Editors } from './editors.ts';
import { openInEditor } from './open-in-editor.ts';
import { claimPackFiles, markPackFiles, watchForPacks } from './pack-files.ts';
import { Server } from './server.ts';
import { offerScenarios } from './testing.ts';

const INSTALLATION = 'ethogram.installation';

let stop: (() => Promise<unknown>) | undefined;

/** VS Code hides a workspace's own value of the setting until the workspace is trusted, as package.json asks. */
function chosenCommand(context: ExtensionContext): string {
  const folder = workspace.getConfiguration().get<string>(INSTALLATION);
  // A relative path leads into the workspace, even when it comes from the user's own settings.
  if (!folder || (!workspace.isTrusted && !isAbsolute(folder)))
    return commandIn(context.asAbsolutePath('dist/ethogram'));
  try {
    return commandIn(folder, workspace.workspaceFolders?.[0]?.uri.fsPath);
  } catch (error) {
    throw new Error(`The setting ${INSTALLATION} is wrong. ${(error as Error).message}`);
  }
}

export function activate(context: ExtensionContext): void {
  const log = window.createOutputChannel('Ethogram', { log: true });
  let lastShown: string | undefined;
  const showError = ({ message }: { message: string }) => {
    lastShown = message;
    log.error(message);
    // Without a button, VS Code cuts a message off after one line.
    void window.showErrorMessage(message, 'Show the log').then((chosen) => chosen && log.show());
  };
  const start: StartCommand = (args) => startScript(chosenCommand(context), args);
  const server = new Server(start, log);
  const editors = new Editors(start, {
    printed: (line) => log.info(line),
    crashed: ({ id }, reason) => showError({ message: `The editor for ${id} has stopped. ${reason}` }),
    counted: (running) => void commands.executeCommand('setContext', 'ethogram.editorIsRunning', running > 0),
  });
  stop = () => Promise.all([editors.stopAll(), server.stop()]);

  /** A failure that the user has been told of is not shown again by a try that they did not ask for. */
  function startUnasked(): void {
    server.ready().catch((error: Error) => error.message === lastShown || showError(error));
  }
  const retry = () => server.hasFailed && startUnasked();
  async function open(target: unknown): Promise<void> {
    await server.ready();
    await openInEditor(editors, server.packs, target instanceof Uri ? target : window.activeTextEditor?.document.uri);
  }
  async function changeInstallation(): Promise<void> {
    await editors.stopAll();
    if (server.wasStarted) await server.restart().catch(showError);
  }

  context.subscriptions.push(
    log,
    claimPackFiles(server),
    markPackFiles(server),
    offerScenarios(server, start, Uri.joinPath(context.storageUri ?? context.globalStorageUri, 'failures').fsPath),
    watchForPacks(startUnasked),
    // An install or a build is done in another window, or in a terminal.
    window.onDidChangeWindowState(({ focused }) => focused && retry()),
    window.onDidEndTerminalShellExecution(retry),
    commands.registerCommand('ethogram.openInEditor', (target) => open(target).catch(showError)),
    commands.registerCommand('ethogram.stopEditors', () => editors.stopAll()),
    commands.registerCommand('ethogram.restartServer', () => server.restart().catch(showError)),
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration(INSTALLATION) && changeInstallation()),
    workspace.onDidGrantWorkspaceTrust(() => workspace.getConfiguration().get(INSTALLATION) && changeInstallation()),
  );
}

export const deactivate = (): Promise<unknown> | undefined => stop?.();
