import { Fragment } from 'react';
import { useSession } from '../../session/context.ts';
import {
  describeSettings,
  formatFigure,
  formatInterval,
  formatSetting,
  typicalRun,
  type PlotProps,
} from './figures.ts';
import { openRun } from './open-run.ts';

/** Beyond these, cells have no room for a number, and then none for a click. */
const MOST_LABELED = 12;
const MOST_CELLS = 2500;

/** The first parameter runs across, and the second upward. */
export function HeatMap({ job, points, measure }: PlotProps) {
  const session = useSession();
  const { axes, factors, measures, seeds } = job.plan;
  const [across = [], up = []] = axes;
  if (across.length * up.length > MOST_CELLS)
    return <p className="empty">There are too many settings for a heat map.</p>;
  const { isTest } = measures[measure]!;
  const byIndex = new Map(points.map((point) => [Math.floor(point.runs[0]! / seeds.length), point]));
  const means = points.flatMap(({ estimates }) => estimates[measure]!.mean ?? []);
  const [least, most] = [Math.min(...means), Math.max(...means)];
  const isRoomy = Math.max(across.length, up.length) <= MOST_LABELED;
  const tick = (axis: typeof across, i: number) =>
    i % Math.ceil(axis.length / MOST_LABELED) ? '' : formatSetting(axis[i]!);

  const cell = (x: number, y: number) => {
    const point = byIndex.get(x * up.length + y);
    if (!point) return <span key={x} className="heat-cell" />;
    const estimate = point.estimates[measure]!;
    const share = estimate.mean === null || most === least ? 0 : (estimate.mean - least) / (most - least);
    const [mean, interval] = [formatFigure(estimate.mean, isTest), formatInterval(estimate, isTest)];
    const label = `${describeSettings(job.plan, point.values).join(', ')}: ${mean}${interval && ` (${interval})`}`;
    return (
      <button
        key={x}
        type="button"
        className="heat-cell"
        aria-label={label}
        title={label}
        style={{ background: `color-mix(in srgb, var(--heat) ${100 * share}%, var(--sunken))` }}
        onClick={() => openRun(session, job, typicalRun(job, point, measure))}
      >
        {isRoomy && mean}
        {across.length <= 6 && up.length <= 8 && <small>{interval}</small>}
      </button>
    );
  };

  return (
    <>
      <div className="balance-plot heat-map numeric" role="group" aria-label="Heat map">
        <span className="heat-title heat-title-up">{factors[1]!.label}</span>
        <div
          className="heat-grid"
          style={{
            gridTemplate: `repeat(${up.length}, minmax(0, 1fr)) auto / auto repeat(${across.length}, minmax(0, 1fr))`,
          }}
        >
          {[...up.keys()].reverse().map((y) => (
            <Fragment key={y}>
              <span className="heat-tick">{tick(up, y)}</span>
              {across.map((_, x) => cell(x, y))}
            </Fragment>
          ))}
          <span />
          {across.map((_, x) => (
            <span key={x} className="heat-tick">
              {tick(across, x)}
            </span>
          ))}
        </div>
        <span className="heat-title">{factors[0]!.label}</span>
      </div>
      <footer className="row muted numeric">
        <span className="spacer">Click a cell to open its most typical run.</span>
        {least < most && (
          <>
            {formatFigure(least, isTest)}
            <span className="heat-scale" />
            {formatFigure(most, isTest)}
          </>
        )}
      </footer>
    </>
  );
}
