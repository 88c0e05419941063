import { ContentError, fileError } from '../diagnostics/format.ts';
import type { Limits } from '../limits.ts';
import { packTooLarge } from './budget.ts';

/** The body at a URL. It stops reading once that is larger than a pack may be. */
export async function download(source: string | URL | Response, name: string, limits: Limits): Promise<Uint8Array> {
  const failed = (why: string) => fileError('download-failed', `The download of ${name} ${why}.`, name);
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let started = false;
  let size = 0;
  try {
    const response = source instanceof Response ? source : await fetch(source);
    const reader = response.body?.getReader();
    try {
      if (!response.ok)
        throw failed(`failed: the server answered ${`${response.status} ${response.statusText}`.trim()}`);
      started = true;
      const stated = Number(response.headers.get('content-length'));
      for (let chunk; Math.max(size, stated) <= limits.packBytes; size += chunk.length) {
        chunk = (await reader?.read())?.value;
        if (!chunk) return new Uint8Array(await new Blob(chunks).arrayBuffer());
        chunks.push(chunk);
      }
      throw fileError('limit', packTooLarge(limits), name);
    } finally {
      reader?.cancel().catch(() => {});
    }
  } catch (error) {
    if (error instanceof ContentError) throw error;
    const { message } = ((error as Error).cause ?? error) as Error;
    throw failed(started ? `was cut off after ${size} bytes` : `failed: ${message || String(error)}`);
  }
}
