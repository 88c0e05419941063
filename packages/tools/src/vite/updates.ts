import { EventEmitter } from 'node:events';
import type { DevEnvironment, ViteDevServer } from 'vite';
import type { PackFiles } from '#core';
import { overlayError, type Verdict } from './check-imported.ts';
import { RELOAD_EVENT, UPDATE_EVENT } from './pack-module.ts';
import { PackWatcher } from './pack-watcher.ts';

/** Where modules that have no `import.meta.hot` find their updates. */
function emitterAt(key: string): EventEmitter {
  const emitters = globalThis as Record<symbol, EventEmitter | undefined>;
  return (emitters[Symbol.for(key)] ??= new EventEmitter().setMaxListeners(0));
}

const textOf = (pack: PackFiles | undefined): string | undefined => pack && JSON.stringify(pack.files);

/** Carries edits of packs to all that one development server runs: pages, their workers and server programs. */
export class Updates {
  readonly emitterKey = `ethogram:${crypto.randomUUID()}`;
  private readonly server: ViteDevServer;
  private readonly check: (id: string) => Promise<Verdict>;
  private readonly codeOf: (id: string) => string;
  private readonly watcher: PackWatcher | undefined;
  /** What each environment was last sent of each module; `undefined` if it got an error in its place. */
  private readonly served = new Map<DevEnvironment, Map<string, string | undefined>>();
  private queue = Promise.resolve();
  private showsError = false;

  /** `check` is given the id of a pack's module, and so is `codeOf`, which gives that of its precompiled code. */
  constructor(server: ViteDevServer, check: (id: string) => Promise<Verdict>, codeOf: (id: string) => string) {
    this.codeOf = codeOf;
    this.server = server;
    this.check = check;
    if (server.config.server.watch !== null) this.watcher = new PackWatcher(server.watcher, () => this.refreshInTurn());
    for (const environment of Object.values(server.environments)) {
      this.served.set(environment, new Map());
      environment.hot.on(RELOAD_EVENT, () => environment.hot.send({ type: 'full-reload' }));
    }
    emitterAt(this.emitterKey);
  }

  /** Checks a pack for an environment, which from now on is told of changes. `paths` are the packs to watch for them. */
  async serve(environment: DevEnvironment, id: string, paths: readonly string[]): Promise<Verdict> {
    for (const path of paths) this.watcher?.add(path);
    const verdict = await this.check(id);
    const modules = this.served.get(environment)!;
    // Those who loaded it earlier may still be waiting for this very edit.
    if (!modules.has(id) || !verdict.pack) modules.set(id, textOf(verdict.pack));
    return verdict;
  }

  close(): void {
    this.watcher?.close();
    Reflect.deleteProperty(globalThis, Symbol.for(this.emitterKey));
  }

  private refreshInTurn(): void {
    this.queue = this.queue
      .then(() => this.refresh())
      .catch((error: unknown) => this.server.config.logger.error(String(error)));
  }

  private async refresh(): Promise<void> {
    const ids = new Set([...this.served.values()].flatMap((modules) => [...modules.keys()]));
    const verdicts = await Promise.all(Array.from(ids, async (id) => [id, await this.check(id)] as const));
    const failed = verdicts.find(([, { pack }]) => !pack)?.[1];
    const inProcess: PackFiles[] = [];
    if (!failed && this.showsError) this.clearOverlay();
    for (const [environment, modules] of this.served) {
      for (const [id, { pack }] of verdicts) {
        for (const stale of [id, this.codeOf(id)]) {
          const module = environment.moduleGraph.getModuleById(stale);
          if (module) environment.moduleGraph.invalidateModule(module);
        }
        const [old, now] = [modules.get(id), textOf(pack)];
        if (failed || !modules.has(id) || old === now) continue;
        modules.set(id, now);
        if (old === undefined) environment.hot.send({ type: 'full-reload' });
        else environment.hot.send(UPDATE_EVENT, pack);
        if (environment.name === 'ssr') inProcess.push(pack!);
      }
    }
    if (failed) this.showError(failed);
    // Last, since a game's listener may throw.
    for (const pack of inProcess) emitterAt(this.emitterKey).emit(UPDATE_EVENT, pack);
  }

  private showError(verdict: Verdict): void {
    const { config, ws } = this.server;
    const err = { ...overlayError(verdict), plugin: 'ethogram' };
    config.logger.error(err.message);
    // With no page open, Vite would keep the error and show it later, when it may be mended.
    if (ws.clients.size === 0) return;
    // A page whose first update finds an overlay reloads, so it gets its first before there is one.
    this.clearOverlay();
    ws.send({ type: 'error', err });
    this.showsError = true;
  }

  /** Any update does it, also on a page whose pack is imported only by a worker or the server. */
  private clearOverlay(): void {
    this.server.ws.send({ type: 'update', updates: [] });
    this.showsError = false;
  }
}
