import { wrap, type Endpoint, type Remote } from 'comlink';
import { Hooks } from '../kit/hooks.ts';
import type { Update } from '../worker/publisher.ts';
import type { News, WorkerApi } from '../worker/serve.ts';

export interface LinkOptions {
  /** A worker, or any port, with `serve` at its other end. */
  port: Endpoint;
  /** Calls back once the page has had its chance to draw. The worker sends no update until then. */
  nextFrame: (then: () => void) => unknown;
}

/** The page's end of the line to the worker. */
export class WorkerLink {
  /** Every call gives a promise. */
  readonly controls: Remote<WorkerApi['controls']>;
  private readonly remote: Remote<WorkerApi>;
  private readonly updates = new Hooks<{ update: [Update] }>();
  private readonly messages = new Hooks<Record<string, [never]>>();

  constructor({ port, nextFrame }: LinkOptions) {
    this.remote = wrap<WorkerApi>(port);
    this.controls = this.remote.controls as unknown as Remote<WorkerApi['controls']>;
    port.addEventListener('message', (event) => {
      const news = (event as MessageEvent<News | object>).data;
      if ('channel' in news) this.messages.call(news.channel, news.data as never);
      if (!('update' in news)) return;
      nextFrame(() => void this.remote.acknowledge());
      this.updates.call('update', news.update);
    });
  }

  service<Service>(name: string): Remote<Service> {
    return (this.remote.services as unknown as Record<string, Remote<Service>>)[name]!;
  }

  /** Hears every update, up to one a display frame. Returns a function that stops listening. */
  onUpdate(listener: (update: Update) => void): () => void {
    return this.updates.on('update', listener);
  }

  /** Hears `host.post(channel, data)`. */
  onMessage<T>(channel: string, listener: (data: T) => void): () => void {
    return this.messages.on(channel, listener);
  }
}
