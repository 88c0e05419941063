import { TriangleAlert } from 'lucide-react';
import { useEffect } from 'react';
import { plural } from '../../kit/format.ts';
import { useSession, useSimulation, useWorkspace } from '../../session/context.ts';
import type { Feature } from '../../session/feature.ts';
import { openTab } from '../../session/layout.ts';
import { ProblemList } from './problem-list.tsx';

const useErrorCount = () =>
  useWorkspace(
    ({ diagnostics, packs }) =>
      diagnostics.filter(({ severity }) => severity === 'error').length + packs.filter(({ error }) => error).length,
  );
const useFaultCount = () => useSimulation(({ frame }) => frame?.faultCount ?? 0);

function Count() {
  const grave = useErrorCount() + useFaultCount();
  const mild =
    useWorkspace(({ diagnostics }) => diagnostics.filter(({ severity }) => severity === 'warning').length) +
    useSimulation(({ warnings }) => warnings.length);
  return grave + mild > 0 && <span className={`count tone-${grave > 0 ? 'danger' : 'warning'}`}>{grave + mild}</span>;
}

function Alarm() {
  const session = useSession();
  const errors = useErrorCount();
  const faults = useFaultCount();
  const hasContent = useSimulation(({ content }) => content !== undefined);
  const stuck = errors > 0 && !hasContent;
  useEffect(() => {
    if (stuck) openTab(session, 'problems');
  }, [session, stuck]);
  if (errors + faults === 0 || stuck) return null;
  return (
    <div className="card row tone-danger" role="alert">
      <TriangleAlert size={15} aria-hidden />
      {errors > 0
        ? `${plural(errors, 'error')}. The last good content is still running.`
        : `${plural(faults, 'creature')} stopped on a fault.`}
      <button
        className="link"
        style={{ color: 'inherit', fontWeight: 600 }}
        onClick={() => openTab(session, 'problems')}
      >
        Show
      </button>
    </div>
  );
}

export const feature: Feature = {
  tabs: [
    {
      id: 'problems',
      area: 'dock',
      order: 90,
      title: 'Problems',
      icon: TriangleAlert,
      Panel: ProblemList,
      Badge: Count,
    },
  ],
  worldCards: [{ id: 'alarm', order: 90, View: Alarm }],
};
