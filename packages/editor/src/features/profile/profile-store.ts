import type { WorkProfile } from '@ethogram/tools/balance';
import type { ContentInfo } from '@ethogram/tools/view';
import { serviceOf, sessionStore } from '../../session/parts.ts';
import type { Session } from '../../session/session.ts';
import type { service } from './worker.ts';

export const profilerOf = serviceOf<typeof service>('profile');

export const useProfile = sessionStore<{
  steps: number;
  shades: boolean;
  /** From 0 to 1, while it runs. */
  progress?: number;
  /** `content` is what the editor had when it was measured. */
  measured?: { profile: WorkProfile; content: ContentInfo | undefined };
}>(() => ({ steps: 100, shades: true }));

export async function measure(session: Session): Promise<void> {
  const store = useProfile.of(session);
  store.setState({ progress: 0 });
  const stopListening = session.worker.onMessage<number>('profile.progress', (progress) =>
    store.setState({ progress }),
  );
  try {
    await session.checker.whenChecked();
    const { content } = session.simulation.getState();
    const profile = await profilerOf(session).profile(store.getState().steps);
    store.setState({ measured: { profile, content } });
  } catch (error) {
    session.reportError(error);
  } finally {
    stopListening();
    store.setState({ progress: undefined });
  }
}
