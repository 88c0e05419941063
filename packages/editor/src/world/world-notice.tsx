import { Button } from '../kit/button.tsx';
import { useSession, useSimulation, useWorkspace } from '../session/context.ts';

/** Says why the world stands still, or why there is none. */
export function WorldNotice() {
  const session = useSession();
  const problem = useSimulation((state) => state.problem);
  const pausedBy = useSimulation((state) => state.pausedBy);
  const hasWorld = useSimulation((state) => state.world !== undefined);
  const hasOthers = useSimulation(({ content }) => Boolean(content?.worlds.length));
  const reason = useWorkspace(({ checking, packs, diagnostics }) => {
    if (checking) return 'Loading…';
    if (!packs.some(({ enabled }) => enabled))
      return 'No pack is switched on. Drop a zip or a folder here, or open Packs at the left.';
    if (!diagnostics.some(({ severity }) => severity === 'error')) return undefined;
    return hasOthers
      ? 'This world cannot run until the errors are mended. You can choose another in the toolbar.'
      : 'Nothing can run until the errors are mended.';
  });
  if (problem) {
    return (
      <div className="card row world-notice tone-danger" role="alert">
        <span>{problem}</span>
        <Button onClick={() => session.controls.restart()}>Start again</Button>
      </div>
    );
  }
  const text = hasWorld ? pausedBy : reason;
  return text ? (
    <div className={`card world-notice ${hasWorld ? 'tone-warning' : 'world-absent'}`} role="status">
      {text}
    </div>
  ) : null;
}
