import { useSession } from '../../session/context.ts';
import { formatFigure, formatInterval, formatSetting, typicalRun, type PlotProps } from './figures.ts';
import { openRun } from './open-run.ts';

const MOST_ROWS = 500;

export function SweepTable({ job, points, measure }: PlotProps) {
  const session = useSession();
  const { factors, measures, runs } = job.plan;
  return (
    <>
      <div className="balance-plot balance-scroll">
        <table className="balance-table numeric" aria-label="Means">
          <thead>
            <tr>
              {[...factors.map(({ label }) => label), 'Typical run', ...measures.map(({ name }) => name)].map(
                (title, i) => (
                  <th key={i}>{title}</th>
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {points.slice(0, MOST_ROWS).map((point) => {
              const run = typicalRun(job, point, measure);
              return (
                <tr key={point.runs[0]}>
                  {point.values.map((value, i) => (
                    <td key={i}>{formatSetting(value)}</td>
                  ))}
                  <td>
                    <button type="button" className="link" onClick={() => openRun(session, job, run)}>
                      Open seed {runs[run]!.seed}
                    </button>
                  </td>
                  {point.estimates.map((estimate, i) => (
                    <td key={i}>
                      {formatFigure(estimate.mean, measures[i]!.isTest)}
                      <small>{formatInterval(estimate, measures[i]!.isTest)}</small>
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <footer className="muted">
        Means, with their 95% confidence intervals.
        {points.length > MOST_ROWS && ` Only the first ${MOST_ROWS} are listed.`}
      </footer>
    </>
  );
}
