import type { Diagnostic } from '@ethogram/core';
import { CircleX, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSession, useSimulation, useWorkspace } from '../../session/context.ts';
import './problems.css';

const MOST_SHOWN = 200;
const MOST_NAMED = 6;

type Problem = Pick<Diagnostic, 'code' | 'message' | 'pack' | 'file' | 'line' | 'column'> & Partial<Diagnostic>;

function Row({ problem, grave, children }: { problem: Problem; grave: boolean; children?: ReactNode }) {
  const session = useSession();
  const { message, code, file, line, column, frame, length = 1 } = problem;
  const Icon = grave ? CircleX : TriangleAlert;
  const start = (frame?.column ?? 1) - 1;
  return (
    <li>
      <Icon
        size={15}
        color={`var(--${grave ? 'danger' : 'warning'})`}
        role="img"
        aria-label={grave ? 'Error' : 'Warning'}
      />
      <div>
        {children} {message}{' '}
        <button className="link" onClick={() => session.selection.reveal(problem)}>
          {file}:{line}:{column}
        </button>{' '}
        <span className="chip">{code}</span>
        {frame && (
          <pre className="truncate muted">
            {frame.text.slice(0, start).trimStart()}
            <mark className={grave ? 'tone-danger' : 'tone-warning'}>{frame.text.slice(start, start + length)}</mark>
            {frame.text.slice(start + length)}
          </pre>
        )}
      </div>
    </li>
  );
}

/** Says which files the errors keep from running as they are written. */
function StandIns() {
  const standIns = useWorkspace((workspace) => workspace.standIns);
  if (standIns.length === 0) return null;
  const sentence = (start: string, leftOut: boolean) => {
    const paths = standIns.filter(({ text }) => (text === null) === leftOut).map(({ path }) => path);
    const more = paths.length > MOST_NAMED ? ` and ${paths.length - MOST_NAMED} more` : '';
    return paths.length > 0 && `${start} ${paths.slice(0, MOST_NAMED).join(', ')}${more}. `;
  };
  return (
    <li className="muted">
      <Info size={15} aria-hidden />
      <div>
        {sentence('Worlds run on the last good text of', false)}
        {sentence('Left out until the errors are mended:', true)}
        Edits to other files take effect as usual.
      </div>
    </li>
  );
}

export function ProblemList() {
  const session = useSession();
  const diagnostics = useWorkspace((workspace) => workspace.diagnostics);
  const unread = useWorkspace((workspace) => workspace.packs).filter(({ error }) => error);
  const { frame, warnings } = useSimulation();
  const faults = frame?.faults ?? [];
  if (unread.length + diagnostics.length + faults.length + warnings.length === 0)
    return <p className="empty">No problems in the packs or in this run.</p>;
  const errorsFirst = diagnostics.toSorted((a, b) => a.severity.localeCompare(b.severity));
  return (
    <ul className="problems">
      {unread.map((pack) => (
        <li key={pack.key}>
          <CircleX size={15} color="var(--danger)" role="img" aria-label="Error" />
          <div>
            {pack.name} could not be read: {pack.error}{' '}
            <button className="link" onClick={() => session.disk.closePack(pack)}>
              Close the pack
            </button>
          </div>
        </li>
      ))}
      {faults.map((fault) => (
        <Row key={fault.creature} problem={fault} grave>
          <button className="link" onClick={() => session.selection.selectCreature(fault.creature)}>
            {session.simulation.creatureLabel(fault.creature, fault.species)}
          </button>{' '}
          stopped{fault.states.length > 0 && ` in ${fault.states.join(', ')}`}:
        </Row>
      ))}
      {errorsFirst.slice(0, MOST_SHOWN).map((diagnostic, i) => (
        <Row key={`check ${i}`} problem={diagnostic} grave={diagnostic.severity === 'error'} />
      ))}
      {diagnostics.length > MOST_SHOWN && <li className="muted">And {diagnostics.length - MOST_SHOWN} more.</li>}
      <StandIns />
      {warnings.map((warning, i) => (
        <Row key={`run ${i}`} problem={warning} grave={false} />
      ))}
    </ul>
  );
}
