import { createInterface } from 'node:readline';
import { endOf, type StartCommand } from './command.ts';
import { packArguments, type Pack } from './packs.ts';

interface Running {
  /** The arguments that it was started with, as one text. */
  call: string;
  address: Promise<string>;
  stop: () => Promise<unknown>;
}

interface Listener {
  /** Something that an editor's server printed. */
  printed(line: string): void;
  /** A server ended after it had given its address, without being asked to. */
  crashed(pack: Pack, reason: string): void;
  counted(running: number): void;
}

/** The running `ethogram edit` processes, at most one for each pack. */
export class Editors {
  readonly #running = new Map<string, Running>();
  readonly #start: StartCommand;
  readonly #listener: Listener;

  constructor(start: StartCommand, listener: Listener) {
    this.#start = start;
    this.#listener = listener;
  }

  /** The address of the pack's editor. One that runs is reused, unless the pack now needs other packs, words or limits. */
  async addressFor(pack: Pack): Promise<string> {
    const args = ['edit', ...packArguments(pack), '--no-open'];
    const call = JSON.stringify(args);
    const outdated = this.#running.get(pack.uri);
    if (outdated && outdated.call !== call) await outdated.stop();
    if (!this.#running.has(pack.uri)) {
      this.#running.set(pack.uri, { call, ...this.#serve(pack, args) });
      this.#listener.counted(this.#running.size);
    }
    return this.#running.get(pack.uri)!.address;
  }

  async stopAll(): Promise<void> {
    await Promise.all([...this.#running.values()].map(({ stop }) => stop()));
  }

  #serve(pack: Pack, args: string[]): Omit<Running, 'call'> {
    const child = this.#start(args);
    const ended = endOf(child).then((errors) => {
      this.#running.delete(pack.uri);
      this.#listener.counted(this.#running.size);
      return errors || `It ended with ${child.signalCode ?? `status ${child.exitCode}`}.`;
    });
    createInterface(child.stderr).on('line', (line) => this.#listener.printed(line));
    const address = new Promise<string>((resolve, reject) => {
      void ended.then((reason) => reject(new Error(`The editor for ${pack.id} did not start. ${reason}`)));
      createInterface(child.stdout).on('line', (line) => {
        const found = /http:\S+/.exec(line);
        if (!found) return;
        this.#listener.printed(line);
        resolve(found[0]);
        void ended.then((reason) => child.killed || this.#listener.crashed(pack, reason));
      });
    });
    const stop = () => {
      child.kill();
      return ended;
    };
    return { address, stop };
  }
}
