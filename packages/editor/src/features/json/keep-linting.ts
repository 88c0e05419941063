import { reportError } from '../../kit/toast.tsx';
import { useWorkspace } from '../../workspace/workspace-store.ts';
import { assistant } from './open-file.ts';

const PAUSE_MS = 300;

/** Adds lint's warnings to each check that passes. It waits for a pause in the edits, since it holds up the world. */
export function keepLinting(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  useWorkspace.subscribe(({ checking, diagnostics }, before) => {
    if (checking === before.checking) return;
    clearTimeout(timer);
    if (checking || diagnostics.some(({ severity }) => severity === 'error')) return;
    const run = async () => {
      const warnings = await assistant.lint();
      const now = useWorkspace.getState();
      if (warnings.length > 0 && !now.checking && now.diagnostics === diagnostics)
        useWorkspace.setState({ diagnostics: [...diagnostics, ...warnings] });
    };
    timer = setTimeout(() => void run().catch(reportError), PAUSE_MS);
  });
}
