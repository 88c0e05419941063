import type { ScenarioInfo } from '@ethogram/tools/balance';
import { Circle, CircleCheck, CircleEllipsis, CircleX, TriangleAlert } from 'lucide-react';
import { useSession } from '../../session/context.ts';

const STATUSES = {
  passed: { Icon: CircleCheck, color: '--success', label: 'Passed' },
  failed: { Icon: CircleX, color: '--danger', label: 'Failed' },
  mistaken: { Icon: TriangleAlert, color: '--warning', label: 'Has mistakes' },
  running: { Icon: CircleEllipsis, color: '--accent', label: 'Running' },
  waiting: { Icon: Circle, color: '--muted', label: 'Not run' },
};
export type Status = keyof typeof STATUSES;

export function StatusIcon({ status, stale = false }: { status: Status; stale?: boolean }) {
  const { Icon, color, label } = STATUSES[status];
  const name = stale ? `${label} before the last edit` : label;
  return <Icon size={15} color={`var(${stale ? '--muted' : color})`} role="img" aria-label={name} />;
}

/** A link to a line of a file. */
export function Place({ at }: { at: ScenarioInfo['at'] }) {
  const session = useSession();
  // A fault knows its line and column, but not its offset.
  const show = () => session.selection.reveal({ ...at, offset: at.offset || undefined });
  return (
    <button className="link scenario-place" title={`${at.pack}: ${at.file}`} onClick={show}>
      {at.file.split('/').at(-1)}:{at.line}
    </button>
  );
}
