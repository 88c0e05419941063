import type { Diagnostic } from '@ethogram/core';
import type { ExpectationResult, ScenarioFailure } from '@ethogram/tools/balance';
import { History, Play } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../kit/button.tsx';
import { bare } from '../../kit/format.ts';
import { useSession } from '../../session/context.ts';
import { Place, StatusIcon } from './marks.tsx';
import { useResults, type Source } from './results-store.ts';
import { openFailure, runScenarios } from './running.ts';
import type { Row } from './scenario-list.tsx';

function Failure({ id, source, failure }: { id: string; source: Source; failure: ScenarioFailure }) {
  const session = useSession();
  const [opening, setOpening] = useState(false);
  function open(): void {
    setOpening(true);
    void openFailure(session, source, id, failure).finally(() => setOpening(false));
  }
  return (
    <>
      <p className="scenario-verdict muted">{failure.message}</p>
      {failure.why.map(({ text, at }, i) => (
        <p key={i} className="scenario-why">
          {text} {at && <Place at={at} />}
        </p>
      ))}
      <Button icon={History} disabled={opening} onClick={open}>
        Open the recording
      </Button>
    </>
  );
}

const failuresFirst = (a: ExpectationResult, b: ExpectationResult) => Number(a.passed) - Number(b.passed);

export function ScenarioDetails({ row, mistakes }: { row: Row; mistakes: readonly Diagnostic[] }) {
  const session = useSession();
  const { id, description, at, stale } = row;
  const outcome = useResults(({ outcomes }) => outcomes.get(id));
  const isBusy = useResults(({ progress }) => progress !== undefined);
  const trouble = mistakes.length === 0 && !stale && outcome?.trouble;
  return (
    <section className="scenario-details" aria-label="Scenario">
      <div className="row scenario-bar">
        <h2 className="truncate">{bare(id)}</h2>
        <Place at={at} />
        <span className="spacer" />
        {stale && <span className="chip tone-warning">Edited since this run</span>}
        <Button icon={Play} disabled={isBusy} onClick={() => void runScenarios(session, [id])}>
          Run
        </Button>
      </div>
      <div className="scenario-scroll" role="group" aria-label="Result" tabIndex={0}>
        {description && <p className="muted">{description}</p>}
        {trouble && <p>It cannot run: {trouble}</p>}
        <ul>
          {mistakes.map((mistake, i) => (
            <li key={`mistake ${i}`}>
              <StatusIcon status="mistaken" />
              <div>
                {mistake.message} <Place at={mistake} />
              </div>
            </li>
          ))}
          {outcome?.result?.expectations.toSorted(failuresFirst).map((expectation, i) => (
            <li key={i}>
              <StatusIcon status={expectation.passed ? 'passed' : 'failed'} stale={stale} />
              <div>
                {expectation.text}{' '}
                {outcome.result!.runs > 1 && (
                  <span className="chip">
                    {expectation.met} of {outcome.result!.runs} seeds
                  </span>
                )}{' '}
                <Place at={expectation.at} />
                {expectation.failure && <Failure id={id} source={outcome.source} failure={expectation.failure} />}
              </div>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
