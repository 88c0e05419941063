import { EventEmitter, type LogOutputChannel } from 'vscode';
import { State, type LanguageClient } from 'vscode-languageclient/node';
import type { StartCommand } from './command.ts';
import { connect } from './connect.ts';
import { keepUnchanged, type Pack } from './packs.ts';

/** The link to `ethogram lsp`, and the packs that it has found. */
export class Server {
  /** A pack stays the same object for as long as nothing in it changes. */
  packs: readonly Pack[] = [];
  readonly #changed = new EventEmitter<void>();
  readonly onPacksChanged = this.#changed.event;
  readonly #start: StartCommand;
  readonly #log: LogOutputChannel;
  #client: LanguageClient | undefined;
  /** The last start or stop. Each waits for the one before. */
  #settled: Promise<void> | undefined;
  #hasFailed = false;

  constructor(start: StartCommand, log: LogOutputChannel) {
    this.#start = start;
    this.#log = log;
  }

  get wasStarted(): boolean {
    return this.#settled !== undefined;
  }

  /** Whether the last start has failed. */
  get hasFailed(): boolean {
    return this.#hasFailed;
  }

  /** Starts it the first time and after a failed start, and resolves once `packs` is known. */
  ready(): Promise<void> {
    return this.#settled && !this.#hasFailed ? this.#settled : this.restart();
  }

  restart(): Promise<void> {
    const started = this.stop().then(() => this.#connect());
    this.#settled = started;
    this.#hasFailed = false;
    started.catch(() => (this.#hasFailed ||= this.#settled === started));
    return started;
  }

  async stop(): Promise<void> {
    await this.#settled?.catch(() => {});
    if (this.#client?.isRunning()) await this.#client.dispose().catch((error: Error) => this.#log.error(error));
  }

  async #connect(): Promise<void> {
    const client = await connect(this.#start, this.#log);
    this.#client = client;
    // A server that is being stopped may still tell of a change, and then cannot answer.
    const refresh = () =>
      this.#askForPacks(client).catch((error: Error) => {
        if (client.isRunning()) this.#log.error(error);
      });
    client.onNotification('ethogram/packsChanged', refresh);
    // The client starts a server that has crashed again.
    client.onDidChangeState(({ newState }) => newState === State.Running && refresh());
    await this.#askForPacks(client);
  }

  async #askForPacks(client: LanguageClient): Promise<void> {
    const { packs } = await client.sendRequest<{ packs: Pack[] }>('ethogram/packs');
    const before = this.packs;
    this.packs = keepUnchanged(before, packs);
    if (this.packs !== before) this.#changed.fire();
  }
}
