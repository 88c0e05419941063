import { expose, type Endpoint } from 'comlink';
import { createControls } from './controls.ts';
import { WorldHost } from './host.ts';
import { Publisher, type Update } from './publisher.ts';

/** What the worker sends without being asked. */
export type News = { update: Update } | { channel: string; data: unknown };

export interface WorkerApi {
  controls: ReturnType<typeof createControls>;
  services: Record<string, object>;
  acknowledge(): void;
}

/** Runs a world for the page at the other end of `port`. `services` are the features' parts of the worker, by name. */
export function serve(port: Endpoint, services: Record<string, (host: WorldHost) => object>): void {
  const tell = (news: News, transfer: Transferable[] = []) => port.postMessage(news, transfer);
  const host = new WorldHost();
  const publisher = new Publisher(host, (update, transfer) => tell({ update }, transfer));
  host.on('message', (channel, data) => tell({ channel, data }));
  const api: WorkerApi = {
    controls: createControls(host),
    services: Object.fromEntries(Object.entries(services).map(([name, create]) => [name, create(host)])),
    acknowledge: () => publisher.acknowledge(),
  };
  expose(api, port);
}
