import { onTestFinished } from 'vitest';
import { contribute } from '../src/session/feature.ts';
import { Session } from '../src/session/session.ts';
import { startSession } from '../src/session/start.ts';
import { serve } from '../src/worker/serve.ts';

/** A pack as a backend holds it, under its name as its key. Files that are not text are written as JSON. */
function stored({ name, files }) {
  const texts = Object.entries(files).map(([path, data]) => [
    path,
    typeof data === 'string' ? data : JSON.stringify(data),
  ]);
  return { key: name, name, writable: true, files: texts.map(([path, text]) => ({ path, text, version: text })) };
}

/** An editor with no page, whose worker runs in this thread. It has checked `packs`, and stands at step 0. */
export async function openSession(packs, { services = {}, features = [], backend = {}, limits } = {}) {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  serve(port2, services);
  const session = new Session({ port: port1, nextFrame: (then) => then() });
  contribute(session, features);
  await startSession(session, { load: async () => ({ packs: packs.map(stored), words: [], limits }), ...backend });
  await settle(session);
  return session;
}

/** Waits until the edits so far have been checked, and the page has heard what came of them. */
export async function settle(session) {
  await session.checker.whenChecked();
  // An update, its acknowledgment, and the selection that follows each take a trip.
  for (let trip = 0; trip < 4; trip++) await session.controls.hash();
}
