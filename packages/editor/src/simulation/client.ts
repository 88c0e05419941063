import type { Input } from '@ethogram/tools/view';
import { wrap, type Remote } from 'comlink';
import { reportError, toast } from '../kit/toast.tsx';
import { Hooks } from '../worker/hooks.ts';
import type { News, WorkerApi } from '../worker/main.ts';
import type { Update } from '../worker/publisher.ts';

const worker = new Worker(new URL('../worker/main.ts', import.meta.url), { type: 'module' });
const remote = wrap<WorkerApi>(worker);
const updates = new Hooks<{ update: [Update] }>();
const messages = new Hooks<Record<string, [never]>>();

worker.addEventListener('error', ({ message }) => toast(`The simulation failed: ${message ?? 'no script'}`, 'error'));
worker.addEventListener('message', ({ data: news }: MessageEvent<News | object>) => {
  if ('channel' in news) messages.call(news.channel, news.data as never);
  if (!('update' in news)) return;
  // A hidden page gets no animation frames, and so no updates either.
  requestAnimationFrame(() => void remote.acknowledge());
  updates.call('update', news.update);
});

/** The worker's `controls`. Every call gives a promise. */
export const simulation = remote.controls as unknown as Remote<WorkerApi['controls']>;

/** The service of `features/NAME/worker.ts`: `serviceOf<typeof service>('NAME')`, with `import type`. */
export function serviceOf<Create extends (session: never) => object>(name: string): Remote<ReturnType<Create>> {
  return (remote.services as unknown as Record<string, Remote<ReturnType<Create>>>)[name]!;
}

/** Hears every update, up to one a display frame. Returns a function that stops listening. */
export const onUpdate = (listener: (update: Update) => void): (() => void) => updates.on('update', listener);

/** Hears `session.post(channel, data)`. */
export const onMessage = <T>(channel: string, listener: (data: T) => void): (() => void) =>
  messages.on(channel, listener);

/** Does something to the world. If it is refused, the designer is told why, and the result is nothing. */
export const act = (input: Input) => simulation.apply(input).catch(reportError);
