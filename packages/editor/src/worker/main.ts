import { expose } from 'comlink';
import { createControls } from './controls.ts';
import { Publisher, type Update } from './publisher.ts';
import { Session } from './session.ts';

/** What the worker sends without being asked. */
export type News = { update: Update } | { channel: string; data: unknown };

const tell = (news: News, transfer: Transferable[] = []) => postMessage(news, { transfer });

const session = new Session();
const publisher = new Publisher(session, (update, transfer) => tell({ update }, transfer));
session.on('message', (channel, data) => tell({ channel, data }));

const found = import.meta.glob<(session: Session) => object>('../features/*/worker.ts', {
  eager: true,
  import: 'service',
});
const api = {
  controls: createControls(session),
  /** By the name of the feature's folder. */
  services: Object.fromEntries(
    Object.entries(found).map(([path, create]) => [path.split('/').at(-2)!, create(session)]),
  ),
  acknowledge: () => publisher.acknowledge(),
};
export type WorkerApi = typeof api;

expose(api);
