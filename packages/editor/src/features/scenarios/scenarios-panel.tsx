import type { ScenarioInfo } from '@ethogram/tools/balance';
import { Play, Square } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../kit/button.tsx';
import { Meter } from '../../kit/meter.tsx';
import { useSession, useSimulation } from '../../session/context.ts';
import { serviceOf } from '../../session/parts.ts';
import { useQuery } from '../../session/use-query.ts';
import { CoverageList } from './coverage-list.tsx';
import { useIsStale, useResults } from './results-store.ts';
import { cancelRun, runScenarios } from './running.ts';
import { ScenarioDetails } from './scenario-details.tsx';
import { ScenarioList, type Row } from './scenario-list.tsx';
import type { service } from './worker.ts';
import './scenarios.css';

const scenariosOf = serviceOf<typeof service>('scenarios');

function summaryOf(rows: readonly Row[]): string {
  const counts = {
    passed: rows.filter(({ status, stale }) => status === 'passed' && !stale),
    failed: rows.filter(({ status, stale }) => status === 'failed' && !stale),
    'with mistakes': rows.filter(({ status }) => status === 'mistaken'),
    'out of date': rows.filter(({ stale }) => stale),
    'not run': rows.filter(({ status }) => status === 'waiting'),
  };
  return Object.entries(counts)
    .flatMap(([word, { length }]) => (length > 0 ? `${length} ${word}` : []))
    .join(', ');
}

export function ScenariosPanel() {
  const session = useSession();
  const content = useSimulation((state) => state.content);
  const all = useQuery(() => scenariosOf(session).list(), [content]);
  const mistakes = useQuery(() => scenariosOf(session).mistakes(), [content]) ?? [];
  const { outcomes, progress, selected } = useResults();
  const isStale = useIsStale();
  const [filter, setFilter] = useState('');
  if (!all) return null;
  if (all.length === 0)
    return (
      <div className="empty">
        <p>
          These packs have no scenario. A scenario is a file in <code>scenarios/</code> that names a world and says what
          should happen in it.
        </p>
      </div>
    );

  const mistakesOf = ({ at }: ScenarioInfo) =>
    mistakes.filter(({ pack, file }) => pack === at.pack && file === at.file);
  function rowOf(info: ScenarioInfo): Row {
    const outcome = outcomes.get(info.id);
    if (progress?.id === info.id) return { ...info, status: 'running', stale: false };
    if (mistakesOf(info).some(({ severity }) => severity === 'error'))
      return { ...info, status: 'mistaken', stale: false };
    if (!outcome) return { ...info, status: 'waiting', stale: false };
    return { ...info, status: outcome.result?.passed ? 'passed' : 'failed', stale: isStale(outcome.source) };
  }
  const wanted = filter.trim().toLowerCase();
  const rows = all.filter(({ id, at }) => `${id} ${at.file}`.toLowerCase().includes(wanted)).map(rowOf);
  const row = rows.find(({ id }) => id === selected) ?? rows[0];

  return (
    <div className="scenarios">
      <div className="scenario-index">
        <div className="row scenario-bar">
          <Button
            variant={progress ? 'plain' : 'primary'}
            icon={progress ? Square : Play}
            disabled={!progress && rows.length === 0}
            onClick={
              progress
                ? () => cancelRun(session)
                : () =>
                    void runScenarios(
                      session,
                      rows.map(({ id }) => id),
                    )
            }
          >
            {progress ? 'Cancel' : rows.length < all.length ? `Run these ${rows.length}` : 'Run all'}
          </Button>
          <input
            className="input spacer"
            type="search"
            aria-label="Filter scenarios"
            placeholder="Filter"
            value={filter}
            onChange={({ target }) => setFilter(target.value)}
          />
        </div>
        <ScenarioList rows={rows} selected={row} />
        <div className="row scenario-summary muted numeric">
          <span className="truncate" role="status" aria-label="Scenario results" aria-busy={progress !== undefined}>
            {progress ? `Running ${Math.floor(progress.done) + 1} of ${progress.total}` : summaryOf(rows)}
          </span>
          {progress && <Meter share={progress.done / progress.total} />}
        </div>
      </div>
      {row ? <ScenarioDetails key={row.id} row={row} mistakes={mistakesOf(row)} /> : <div />}
      <CoverageList total={all.length} />
    </div>
  );
}
