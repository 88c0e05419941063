import { Plus } from 'lucide-react';
import { Button } from '../../kit/button.tsx';
import { useSession, useSimulation, useWorkspace } from '../../session/context.ts';
import { begin } from './tasks.ts';

/** Stands where the world would be, while the packs have none. */
export function FirstSteps() {
  const session = useSession();
  const kind = useSimulation(({ content }) => (content?.species.length ? 'world' : 'species'));
  const isEmpty = useSimulation(({ content }) => content?.worlds.length === 0);
  const isSound = useWorkspace(
    ({ checking, packs, diagnostics }) =>
      !checking && packs.some(({ enabled }) => enabled) && !diagnostics.some(({ severity }) => severity === 'error'),
  );
  if (!isEmpty || !isSound) return null;
  return (
    <div className="card stack world-notice world-absent first-steps">
      <b>Nothing lives here yet</b>
      {kind === 'species'
        ? 'Start with a species. It comes with a behavior to edit and a world to walk in.'
        : 'These packs have no world to show their species in.'}
      <Button variant="primary" icon={Plus} onClick={() => begin(session, { is: 'new', kind })}>
        New {kind}
      </Button>
    </div>
  );
}
