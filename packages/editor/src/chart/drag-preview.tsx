import type { ChartInfo } from '@ethogram/tools/view';
import { arrowHead, roundedPath } from './layout/geometry.ts';
import type { Drag } from './use-drag.ts';
import { stateName } from './wording.ts';

/** Shows, by the pointer, what letting go would do. */
export function DragPreview({ chart, drag: { does, state, from, to, over } }: { chart: ChartInfo; drag: Drag }) {
  const name = stateName(chart.states[state]!);
  const there = over === undefined ? '…' : chart.states[over]!.path;
  const words =
    does === 'connect' ? `${name} to ${there}` : `Move ${name} ${there ? `into ${there}` : 'to the top level'}`;
  return (
    <div className="chart-drag" aria-hidden>
      {does === 'connect' && (
        <svg>
          <path className="chart-route" d={roundedPath([from, to])} />
          <path className="chart-head" d={arrowHead([from, to])} />
        </svg>
      )}
      <span style={{ left: to.x, top: to.y }}>{words}</span>
    </div>
  );
}
