import { ContentError, fileError } from '../../base/diagnostics/format.ts';
import type { Limits } from '../../base/limits.ts';
import { packTooLarge } from './budget.ts';

/** A timer set for longer fires at once. */
const LONGEST_TIMER = 2 ** 31 - 1;

/** What went wrong. The platform's own words may quote the URL whole. */
function causeOf(error: unknown, url: string): string {
  const cause = (error as Error).cause ?? error;
  const message = (cause as Error).message || String(error);
  if (/credentials/i.test(message))
    return 'fetch takes no user name or password in a URL. Send them in a header, and load the Response';
  return (url && message.includes(url)) || /[?@]/.test(message) ? 'the URL cannot be fetched' : message;
}

/** The body at a URL. It stops reading once that is larger than a pack may be. `name` stands for the URL in errors. */
export async function download(
  source: string | URL | Response,
  name: string,
  limits: Limits,
  { signal, timeout = 30_000 }: { signal?: AbortSignal; timeout?: number },
): Promise<Uint8Array> {
  if (!(timeout > 0)) throw new TypeError('The option "timeout" is a number of milliseconds above 0.');
  const failed = (why: string) => fileError('download-failed', `The download of ${name} ${why}.`, name);
  const stopper = new AbortController();
  const stop = (): void => stopper.abort(signal?.reason);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const restartTimer = (): void => {
    clearTimeout(timer);
    const giveUp = () => stopper.abort(failed(`timed out: the server sent nothing for ${timeout / 1000} s`));
    timer = setTimeout(giveUp, Math.min(timeout, LONGEST_TIMER));
  };

  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let started = false;
  let size = 0;
  signal?.addEventListener('abort', stop);
  try {
    restartTimer();
    const response = source instanceof Response ? source : await fetch(source, { signal: stopper.signal });
    const reader = response.body?.getReader();
    // A Response of the game's own does not hear the signal.
    stopper.signal.addEventListener('abort', () => void reader?.cancel().catch(() => {}));
    if (!response.ok) throw failed(`failed: the server answered ${`${response.status} ${response.statusText}`.trim()}`);
    started = true;
    const stated = Number(response.headers.get('content-length'));
    while (Math.max(size, stated) <= limits.packBytes) {
      restartTimer();
      const chunk = (await reader?.read())?.value;
      stopper.signal.throwIfAborted();
      if (!chunk) return new Uint8Array(await new Blob(chunks).arrayBuffer());
      chunks.push(chunk);
      size += chunk.length;
    }
    throw fileError('limit', packTooLarge(limits), name);
  } catch (error) {
    stopper.signal.throwIfAborted();
    if (error instanceof ContentError) throw error;
    const url = source instanceof Response ? source.url : String(source);
    throw failed(started ? `was cut off after ${size} bytes` : `failed: ${causeOf(error, url)}`);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', stop);
    stop();
  }
}
