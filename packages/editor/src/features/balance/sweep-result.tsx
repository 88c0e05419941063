import { summarizeSweep, type SweepPoint } from '@ethogram/tools/balance';
import { useMemo } from 'react';
import { plural } from '../../kit/format.ts';
import { Select } from '../../kit/select.tsx';
import { useSession } from '../../session/context.ts';
import { sessionStore } from '../../session/parts.ts';
import { Curves } from './curves.tsx';
import { describeRun } from './figures.ts';
import { HeatMap } from './heat-map.tsx';
import { useJobs, type SweepJob } from './jobs.ts';
import { openRun } from './open-run.ts';
import { StaleNote } from './stale-note.tsx';
import { SweepTable } from './sweep-table.tsx';

const VIEWS = { 'Heat map': HeatMap, Curves, Table: SweepTable };
type View = keyof typeof VIEWS;

/** It outlasts the panel, which goes while a run is open. */
const useChoice = sessionStore<{ name?: string; view?: View }>(() => ({}));

/** The measure that the settings move most, for its noise. */
function mostTelling(points: SweepPoint[]): number {
  const scores = (points[0]?.estimates ?? []).map((_, measure) => {
    const estimates = points.map((point) => point.estimates[measure]!);
    const means = estimates.flatMap(({ mean }) => mean ?? []).sort((a, b) => a - b);
    const noise = estimates.reduce((sum, { deviation }) => sum + (deviation ?? 0), 0) / estimates.length;
    const spread = (means.at(-1) ?? 0) - (means[0] ?? 0);
    return spread / (noise + spread) || 0;
  });
  return Math.max(0, scores.indexOf(Math.max(...scores)));
}

function Troubles({ job }: { job: SweepJob }) {
  const session = useSession();
  const { plan, results } = job;
  const faulted = results.flatMap((result, run) => (result?.problem ? [run] : []));
  const [first] = faulted;
  return (
    <>
      {plan.warnings.map((text) => (
        <p key={text} className="balance-note tone-warning">
          {text}
        </p>
      ))}
      {first !== undefined && (
        <p className="balance-note tone-danger">
          {plural(faulted.length, 'run')} had faults.{' '}
          <button type="button" className="link" onClick={() => openRun(session, job, first)}>
            {describeRun(plan, first)}
          </button>
          : {results[first]!.problem}
        </p>
      )}
    </>
  );
}

function Shown({ job }: { job: SweepJob }) {
  const session = useSession();
  const { plan, results, packs } = job;
  const choice = useChoice();
  const points = useMemo(() => summarizeSweep(plan, results), [plan, results]);
  const done = points.reduce((sum, { runs }) => sum + runs.length, 0);
  const names = plan.measures.map(({ name }) => name);
  const chosen = names.indexOf(choice.name ?? '');
  const measure = chosen >= 0 ? chosen : done < plan.runs.length ? 0 : mostTelling(points);
  const views = (Object.keys(VIEWS) as View[]).slice(2 - plan.factors.length);
  const view = views.find((each) => each === choice.view) ?? views[0]!;
  const Plot = VIEWS[view];
  if (names.length === 0) return <p className="empty">This world has nobody in it. Add a measure of your own.</p>;
  return (
    <>
      <header className="row">
        {view !== 'Table' && (
          <Select
            label="Measure shown"
            options={names}
            value={names[measure]!}
            onChange={(name) => useChoice.of(session).setState({ name })}
          />
        )}
        {views.length > 1 && (
          <Select
            label="View"
            options={views}
            value={view}
            onChange={(next) => useChoice.of(session).setState({ view: next as View })}
          />
        )}
        <span className="spacer" />
        <StaleNote world={plan.world} packs={packs} />
        <span className="muted numeric balance-count">
          {done < plan.runs.length && `${done.toLocaleString('en')} of `}
          {plural(plan.runs.length, 'run')}
        </span>
      </header>
      <Troubles job={job} />
      <Plot job={job} points={points} measure={measure} />
    </>
  );
}

export function SweepResult() {
  const job = useJobs((state) => state.sweep);
  if (job) return <Shown job={job} />;
  return (
    <div className="empty">
      <p>
        See what a parameter does. A sweep runs this world many times for each of its values, and measures every run.
      </p>
      <p>One parameter gives a curve, and two give a heat map.</p>
    </div>
  );
}
