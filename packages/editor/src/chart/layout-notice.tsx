import type { ChartInfo } from '@ethogram/tools/view';

const MOST_LISTED = 24;

/** Stands in for a chart that has no layout yet, and tells what it can without one. */
export function LayoutNotice({ chart, active = [] }: { chart?: ChartInfo; active?: readonly string[] }) {
  const leaves = chart?.states.filter(({ path, children }) => path && children.length === 0) ?? [];
  return (
    <div className="empty chart-notice">
      <p>Laying out the chart…</p>
      <div className="row">
        {leaves.slice(0, MOST_LISTED).map(({ path }) => (
          <span key={path} className={active.includes(path) ? 'chip tone-accent' : 'chip'}>
            {path}
          </span>
        ))}
      </div>
    </div>
  );
}
