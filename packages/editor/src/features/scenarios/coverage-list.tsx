import { reportCoverage, type CoverageReport } from '@ethogram/tools/balance';
import { useShown } from '../../chart/shown-chart.ts';
import { bare, plural } from '../../kit/format.ts';
import { useSession } from '../../session/context.ts';
import { openTab } from '../../session/layout.ts';
import { Place } from './marks.tsx';
import { useIsStale, useResults } from './results-store.ts';

const gapsOf = ({ states, transitions }: CoverageReport) =>
  [
    ...states.map((state) => ({ ...state, text: `Never entered: ${state.name}` })),
    ...transitions.map((transition) => ({ ...transition, text: `Never taken: ${transition.name}` })),
  ].filter(({ covered }) => !covered);

function BehaviorCoverage({ coverage }: { coverage: CoverageReport }) {
  const session = useSession();
  const { behavior, states, transitions } = coverage;
  const gaps = gapsOf(coverage);
  const tally = (parts: readonly { covered: boolean }[], noun: string) =>
    `${parts.filter(({ covered }) => covered).length} of ${plural(parts.length, noun)}`;
  function showChart(): void {
    useShown.of(session).setState({ behavior, pick: undefined });
    openTab(session, 'chart');
  }
  return (
    <li>
      <div className="spacer">
        <div className="row">
          <button className="link truncate" title="Show its chart" onClick={showChart}>
            {bare(behavior)}
          </button>
          <span className="spacer" />
          <span className={`chip numeric tone-${gaps.length > 0 ? 'warning' : 'success'}`}>
            {tally(states, 'state')}, {tally(transitions, 'transition')}
          </span>
        </div>
        {gaps.map(({ text, at }, i) => (
          <p key={i} className="row scenario-gap">
            <span className="spacer">{text}</span>
            <Place at={at} />
          </p>
        ))}
      </div>
    </li>
  );
}

/** Those that were partly reached come first, then those not touched at all, then those with nothing left. */
const rank = (coverage: CoverageReport): number =>
  gapsOf(coverage).length === 0 ? 2 : coverage.states.some(({ covered }) => covered) ? 0 : 1;

export function CoverageList({ total }: { total: number }) {
  const session = useSession();
  const coverage = useResults((results) => results.coverage);
  const shades = useResults((results) => results.shades);
  const isStale = useIsStale();
  const isKnown = coverage !== undefined && !isStale(coverage.source);
  const reports = isKnown ? reportCoverage(coverage.behaviors) : [];
  return (
    <section className="scenario-coverage" aria-label="Coverage">
      <div className="row scenario-bar">
        <h2>Coverage</h2>
        {isKnown && coverage.scenarios < total && (
          <span className="muted truncate">
            {coverage.scenarios} of {total} run
          </span>
        )}
        <span className="spacer" />
        <label className="row">
          <input
            type="checkbox"
            checked={shades}
            onChange={() => useResults.of(session).setState({ shades: !shades })}
          />
          Shade the chart
        </label>
      </div>
      <div className="scenario-scroll">
        {reports.length > 0 ? (
          <ul>
            {reports
              .toSorted((a, b) => rank(a) - rank(b))
              .map((each) => (
                <BehaviorCoverage key={each.behavior} coverage={each} />
              ))}
          </ul>
        ) : isKnown ? (
          <p className="muted">No behavior has states or transitions.</p>
        ) : (
          <p className="muted">
            {coverage && 'The files have changed. '}Run the scenarios to see which states and transitions they never
            reach.
          </p>
        )}
      </div>
    </section>
  );
}
