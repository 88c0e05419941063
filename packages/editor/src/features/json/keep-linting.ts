import type { Session } from '../../session/session.ts';
import { assistantOf } from './assistant.ts';

const PAUSE_MS = 300;

/** Adds lint's warnings to each check that passes. It waits for a pause in the edits, since it holds up the world. */
export function keepLinting(session: Session): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  session.workspace.subscribe(({ checking, diagnostics }, before) => {
    if (checking === before.checking) return;
    clearTimeout(timer);
    if (checking || diagnostics.some(({ severity }) => severity === 'error')) return;
    const run = async () => {
      const warnings = await assistantOf(session).lint();
      const now = session.workspace.getState();
      if (warnings.length > 0 && !now.checking && now.diagnostics === diagnostics)
        session.workspace.setState({ diagnostics: [...diagnostics, ...warnings] });
    };
    timer = setTimeout(() => void run().catch(session.reportError), PAUSE_MS);
  });
}
