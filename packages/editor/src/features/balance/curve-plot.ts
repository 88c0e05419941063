import UPlot from 'uplot';
import { token } from '../../kit/theme.ts';
import { formatFigure, formatSetting, type PlotProps } from './figures.ts';

const COLORS = 6;
export const colorOf = (curve: number): string => `--series-${(curve % COLORS) + 1}`;

/** One run, in the plot's own units, but for `shift`: pixels aside, so that equal runs do not hide each other. */
export interface Dot {
  run: number;
  curve: number;
  x: number;
  y: number;
  shift: number;
}

export const placeOf = (plot: UPlot, { x, y, shift }: Dot): [number, number] => [
  plot.valToPos(x, 'x') + shift,
  plot.valToPos(y, 'y'),
];

function drawDots(plot: UPlot, dots: readonly Dot[]): void {
  const { ctx, bbox } = plot;
  const colors = Array.from({ length: COLORS }, (_, curve) => token(colorOf(curve)));
  ctx.save();
  ctx.globalAlpha = 0.5;
  for (const dot of dots) {
    const [x, y] = placeOf(plot, dot);
    ctx.fillStyle = colors[dot.curve % COLORS]!;
    ctx.beginPath();
    ctx.arc(bbox.left + x * UPlot.pxRatio, bbox.top + y * UPlot.pxRatio, 2.5 * UPlot.pxRatio, 0, 2 * Math.PI);
    ctx.fill();
  }
  ctx.restore();
}

function padded(values: number[]): [number, number] {
  const least = values.reduce((a, b) => Math.min(a, b), values[0] ?? 0);
  const most = values.reduce((a, b) => Math.max(a, b), least);
  const room = (most - least || Math.abs(most) || 1) * 0.07;
  return [least - room, most + room];
}

/** The first parameter runs across. Each value of a second one is a curve of its own. */
export function plotCurves({ job, points, measure }: PlotProps, parent: HTMLElement): { plot: UPlot; dots: Dot[] } {
  const { axes, factors, measures, seeds } = job.plan;
  const { name, isTest } = measures[measure]!;
  const [across = [], curves = [null]] = axes;
  const isNumeric = across.every((value) => typeof value === 'number');
  const places = across.map((value, i) => (isNumeric ? (value as number) : i));
  const xs = places.toSorted((a, b) => a - b);
  const columns = new Map(xs.map((x, column) => [x, column]));
  const lines = curves.flatMap(() => [0, 1, 2].map(() => xs.map((): number | null => null)));
  const dots: Dot[] = [];
  const fan = Math.min(28, parent.clientWidth / xs.length / 3);
  for (const { runs, estimates } of points) {
    const point = Math.floor(runs[0]! / seeds.length);
    const [x, curve] = [places[Math.floor(point / curves.length)]!, point % curves.length];
    const { mean, high, low } = estimates[measure]!;
    [mean, high, low].forEach((value, line) => (lines[3 * curve + line]![columns.get(x)!] = value));
    for (const run of runs) {
      const y = job.results[run]!.measures[measure]!;
      if (y !== null) dots.push({ run, curve, x, y, shift: (((run % seeds.length) + 0.5) / seeds.length - 0.5) * fan });
    }
  }

  const font = `12px ${token('--font')}`;
  const axis = {
    stroke: token('--muted'),
    font,
    labelFont: font,
    ticks: { show: false },
    grid: { stroke: token('--border'), width: 1 },
  };
  const edge = { width: 0, stroke: 'transparent', points: { show: false } };
  const heights = padded([...dots.map(({ y }) => y), ...lines.flat().filter((value) => value !== null)]);
  const options: UPlot.Options = {
    width: parent.clientWidth,
    height: parent.clientHeight,
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false, range: padded(xs) }, y: { range: heights } },
    axes: [
      {
        ...axis,
        label: factors[0]!.label,
        size: 32,
        splits: xs.length <= 11 || !isNumeric ? () => xs : undefined,
        values: (_, splits) => splits.map((x) => formatSetting(isNumeric ? Number(x.toPrecision(12)) : across[x]!)),
      },
      {
        ...axis,
        label: name,
        size: 56,
        values: (_, splits) => splits.map((y) => (isTest ? formatFigure(y, true) : Number(y.toPrecision(6)))),
      },
    ],
    series: [
      {},
      ...curves.flatMap((_, curve) => [
        { stroke: token(colorOf(curve)), width: 2, points: { show: xs.length === 1, size: 9 } },
        edge,
        edge,
      ]),
    ],
    bands: curves.map((_, curve) => ({
      series: [3 * curve + 2, 3 * curve + 3],
      fill: `${token(colorOf(curve)).trim()}2b`,
    })),
    hooks: { draw: [(plot) => drawDots(plot, dots)] },
  };
  return { plot: new UPlot(options, [xs, ...lines], parent), dots };
}
