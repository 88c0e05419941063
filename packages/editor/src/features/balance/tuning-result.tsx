import type { Estimate, GoalOutcome } from '@ethogram/tools/balance';
import { Check, Undo2 } from 'lucide-react';
import { Button } from '../../kit/button.tsx';
import { plural } from '../../kit/format.ts';
import { useSession, useWorkspace } from '../../session/context.ts';
import type { Session } from '../../session/session.ts';
import type { Transaction } from '../../workspace/history.ts';
import { applyTuning } from './apply-tuning.ts';
import { formatFigure, formatInterval, formatSetting } from './figures.ts';
import { useJobs, type TuningJob } from './jobs.ts';
import { StaleNote } from './stale-note.tsx';

function Verdict({ goal: { met, sure, gap }, isTest }: { goal: GoalOutcome; isTest: boolean }) {
  if (!met) return <span className="chip tone-danger">Missed{gap ? ` by ${formatFigure(gap, isTest)}` : ''}</span>;
  if (sure) return <span className="chip tone-success">Met</span>;
  return (
    <span className="chip tone-warning" title="The mean meets it, but a part of its confidence interval does not.">
      Met, narrowly
    </span>
  );
}

const Figure = ({ estimate, isTest }: { estimate: Estimate; isTest: boolean }) => (
  <td>
    {formatFigure(estimate.mean, isTest)}
    <small>{formatInterval(estimate, isTest)}</small>
  </td>
);

function apply(session: Session, job: TuningJob): void {
  const settings = job.plan.factors
    .map(({ place, present }, i) => ({ place, present, value: job.tuning.values[i]! }))
    .filter(({ present, value }) => JSON.stringify(present) !== JSON.stringify(value));
  try {
    const earlier = session.workspace.getState().past.at(-1);
    applyTuning(session, settings);
    const applied = session.workspace.getState().past.at(-1);
    if (applied === earlier) session.toast('The files already have these values.');
    else useJobs.of(session).setState({ tuned: { ...job, applied } });
  } catch (error) {
    session.reportError(error);
  }
}

function Shown({ job }: { job: TuningJob }) {
  const session = useSession();
  const { plan, tuning, packs } = job;
  const { reached, changed, seeds, problem } = tuning;
  const isApplied = useWorkspace(({ past }) => past.includes(job.applied as Transaction));
  const isLatest = useWorkspace(({ past }) => isApplied && past.at(-1) === job.applied);
  const found = reached ? 'Tuned' : 'Nearest';
  return (
    <div className="balance-scroll balance-tuning">
      <header className="row">
        <h2>
          {!reached
            ? 'The goal was not reached'
            : changed
              ? 'The goal was reached'
              : 'The present values already reach the goal'}
        </h2>
        <span className="spacer" />
        {!isApplied && <StaleNote world={plan.world} packs={packs} />}
      </header>
      <table className="balance-table numeric" aria-label="Goals">
        <thead>
          <tr>
            <th>Goal</th>
            <th>Before</th>
            <th>{found}</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {tuning.goals.map((goal, i) => {
            const { isTest } = plan.measures.find(({ name }) => name === plan.goals[i]!.measure)!;
            return (
              <tr key={i}>
                <td>{goal.text}</td>
                <Figure estimate={goal.before} isTest={isTest} />
                <Figure estimate={goal.after} isTest={isTest} />
                <td>
                  <Verdict goal={goal} isTest={isTest} />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <table className="balance-table numeric" aria-label="Parameters">
        <thead>
          <tr>
            <th>Parameter</th>
            <th>Before</th>
            <th>{found}</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {plan.factors.map(({ label, present, place, atStart }, i) => (
            <tr key={label}>
              <td>{label}</td>
              <td>{formatSetting(present)}</td>
              <td>
                <strong>{formatSetting(tuning.values[i]!)}</strong>
              </td>
              <td className="muted" title={session.simulation.fileLabel(place)}>
                for {place.whom}
                {session.simulation.inMod(place)}
                {atStart && ', after a restart'}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {plan.warnings.map((text) => (
        <p key={text} className="balance-note tone-warning">
          {text}
        </p>
      ))}
      {problem && <p className="balance-note tone-danger">A run had a fault: {problem}</p>}
      <p className="muted">
        It tried {plural(tuning.tried, 'setting')}. The figures are means with 95% confidence intervals, on seeds{' '}
        {seeds.first} to {seeds.last}, which the search did not use.
        {!reached && ' Wider ranges, other parameters or more tries may come nearer.'}
      </p>
      {changed && (
        <div className="row">
          <Button
            variant={reached ? 'primary' : 'plain'}
            icon={Check}
            disabled={isApplied}
            onClick={() => apply(session, job)}
          >
            {isApplied ? 'Applied' : reached ? 'Apply' : 'Apply the nearest'}
          </Button>
          {isLatest && (
            <Button icon={Undo2} onClick={() => session.workspace.undo()}>
              Take it back
            </Button>
          )}
          {isApplied && plan.factors.some(({ atStart }) => atStart) && (
            <Button onClick={() => session.controls.restart().catch(session.reportError)}>Restart the world</Button>
          )}
          <span className="muted">
            {isApplied ? 'Save to keep it.' : 'Writes these values into the files, as one edit.'}
          </span>
        </div>
      )}
    </div>
  );
}

export function TuningResult() {
  const job = useJobs((state) => state.tuned);
  if (job) return <Shown job={job} />;
  return (
    <div className="empty">
      <p>State the outcome that you want, and name the parameters that may move.</p>
      <p>The search looks for a small change that reaches it, then confirms that on seeds it has not seen.</p>
    </div>
  );
}
