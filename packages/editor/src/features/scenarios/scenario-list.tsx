import type { ScenarioInfo } from '@ethogram/tools/balance';
import { useEffect, useRef, type KeyboardEvent } from 'react';
import { bare } from '../../kit/format.ts';
import { useSession } from '../../session/context.ts';
import type { Session } from '../../session/session.ts';
import { StatusIcon, type Status } from './marks.tsx';
import { useResults } from './results-store.ts';
import { runScenarios } from './running.ts';

export interface Row extends ScenarioInfo {
  status: Status;
  stale: boolean;
}

const select = (session: Session, id: string) => useResults.of(session).setState({ selected: id });

export function ScenarioList({ rows, selected }: { rows: readonly Row[]; selected: Row | undefined }) {
  const session = useSession();
  const list = useRef<HTMLDivElement>(null);
  const index = selected ? rows.indexOf(selected) : -1;
  useEffect(() => {
    list.current?.children[index]?.scrollIntoView({ block: 'nearest' });
  }, [index]);

  function onKeyDown(event: KeyboardEvent): void {
    const next = rows[{ ArrowUp: index - 1, ArrowDown: index + 1, Home: 0, End: rows.length - 1 }[event.key] ?? -1];
    if (next) select(session, next.id);
    else if (event.key === 'Enter' && selected) void runScenarios(session, [selected.id]);
    else return;
    event.preventDefault();
  }

  if (rows.length === 0) return <p className="section muted">No scenario matches.</p>;
  return (
    <div
      ref={list}
      className="scenario-list"
      role="listbox"
      aria-label="Scenarios"
      aria-activedescendant={`scenario-${index}`}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      {rows.map(({ id, description, seeds, status, stale }, i) => (
        <div
          key={id}
          id={`scenario-${i}`}
          className="row"
          role="option"
          aria-selected={i === index}
          title={description}
          onClick={() => select(session, id)}
          onDoubleClick={() => void runScenarios(session, [id])}
        >
          <StatusIcon status={status} stale={stale} />
          <span className="truncate spacer">{bare(id)}</span>
          {seeds > 1 && <span className="chip">{seeds} seeds</span>}
        </div>
      ))}
    </div>
  );
}
