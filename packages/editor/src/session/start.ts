import type { Backend } from '../workspace/backend.ts';
import { contributions } from './feature.ts';
import type { Session } from './session.ts';

/** Reads the packs, starts the features, and from then on checks every edit. */
export async function startSession(session: Session, backend: Backend | undefined): Promise<void> {
  for (const open of contributions(session, 'backends')) backend ??= await open();
  await session.disk.open(backend).catch(session.reportError);
  // One feature that cannot start must not keep the world from running.
  for (const run of contributions(session, 'startup'))
    await Promise.resolve(session).then(run).catch(session.reportError);
  session.checker.start();
}
