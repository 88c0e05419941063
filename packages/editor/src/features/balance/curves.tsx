import { useEffect, useRef, useState, type MouseEvent } from 'react';
import { useTheme } from '../../kit/theme.ts';
import { useSession } from '../../session/context.ts';
import { colorOf, placeOf, plotCurves } from './curve-plot.ts';
import { describeRun, formatFigure, formatSetting, type PlotProps } from './figures.ts';
import { openRun } from './open-run.ts';
import 'uplot/dist/uPlot.min.css';

export function Curves({ job, points, measure }: PlotProps) {
  const session = useSession();
  const parent = useRef<HTMLDivElement>(null);
  const drawn = useRef<ReturnType<typeof plotCurves>>(undefined);
  const [near, setNear] = useState<{ run: number; left: number; top: number }>();
  const theme = useTheme();
  const { plan, results } = job;

  useEffect(() => {
    const element = parent.current!;
    const { plot } = (drawn.current = plotCurves({ job, points, measure }, element));
    const observer = new ResizeObserver(() =>
      plot.setSize({ width: element.clientWidth, height: element.clientHeight }),
    );
    observer.observe(element);
    return () => {
      observer.disconnect();
      plot.destroy();
      setNear(undefined);
    };
  }, [job, points, measure, theme]);

  function nearest({ clientX, clientY }: MouseEvent): typeof near {
    const { plot, dots } = drawn.current!;
    const [area, whole] = [plot.over.getBoundingClientRect(), parent.current!.getBoundingClientRect()];
    let [found, least]: [typeof near, number] = [undefined, Infinity];
    for (const dot of dots) {
      const [x, y] = placeOf(plot, dot);
      const gap = Math.hypot(area.left + x - clientX, area.top + y - clientY);
      if (gap < least)
        [found, least] = [{ run: dot.run, left: area.left - whole.left + x, top: area.top - whole.top + y }, gap];
    }
    return found;
  }

  const result = near && results[near.run];
  return (
    <>
      {plan.axes[1] && (
        <div className="row balance-legend">
          <span className="muted">{plan.factors[1]!.label}</span>
          {plan.axes[1].map((value, curve) => (
            <span key={curve} style={{ borderColor: `var(${colorOf(curve)})` }}>
              {formatSetting(value)}
            </span>
          ))}
        </div>
      )}
      <div className="balance-plot">
        <div
          ref={parent}
          className="balance-curves"
          role="img"
          aria-label={`${plan.measures[measure]!.name} by ${plan.factors[0]!.label}`}
          onMouseMove={(event) => setNear(nearest(event))}
          onMouseLeave={() => setNear(undefined)}
          onClick={(event) => {
            const dot = nearest(event);
            if (dot) void openRun(session, job, dot.run);
          }}
        />
        {near && <span className="balance-ring" style={{ left: near.left, top: near.top }} />}
      </div>
      <footer className="muted numeric truncate">
        {result
          ? `${describeRun(plan, near.run)}: ${formatFigure(result.measures[measure]!, false)}. Click to open this run.`
          : 'The line is the mean, and the band its 95% confidence interval. Each dot is a run: click to open it.'}
      </footer>
    </>
  );
}
