import type { History } from '@ethogram/tools/debug';
import { useEffect, useRef } from 'react';
import { token, useTheme } from '../../kit/theme.ts';
import { useSession } from '../../session/context.ts';
import { perSession } from '../../session/parts.ts';
import type { Session } from '../../session/session.ts';
import { seriesColor } from './plot.tsx';

type Band = History['bands'][number];

const HEIGHT = 20;
const shadesOf = perSession(() => new Map<string, Map<string, number>>());

/** A state keeps its color for as long as the page is open. */
function shadeOf(session: Session, species: string, states: string): number {
  const shades = shadesOf(session);
  const known = shades.get(species) ?? new Map<string, number>();
  shades.set(species, known);
  if (!known.has(states)) known.set(states, known.size);
  return known.get(states)!;
}

function draw(
  session: Session,
  canvas: HTMLCanvasElement,
  { spans, species, goneAt }: Band,
  from: number,
  to: number,
): void {
  const width = canvas.clientWidth;
  canvas.width = width * devicePixelRatio;
  canvas.height = HEIGHT * devicePixelRatio;
  const context = canvas.getContext('2d')!;
  context.scale(devicePixelRatio, devicePixelRatio);
  context.font = `11px ${token('--font')}`;
  context.textBaseline = 'middle';
  const colors = Array.from({ length: 6 }, (_, i) => token(seriesColor(i)));
  const ink = token('--text');
  const xOf = (tick: number) => Math.min(1, Math.max(0, (tick - from) / Math.max(1, to - from))) * width;
  spans.forEach(({ tick, states }, i) => {
    const name = states.join(' + ');
    const shade = shadeOf(session, species, name);
    const left = Math.min(xOf(tick), width - 2);
    const length = Math.max(1, xOf(spans[i + 1]?.tick ?? goneAt ?? Infinity) - left);
    context.fillStyle = colors[shade % colors.length]!;
    context.globalAlpha = shade % 12 < 6 ? 0.32 : 0.16;
    context.fillRect(left, 0, length, HEIGHT);
    context.globalAlpha = 1;
    context.fillRect(left, 0, Math.min(2, length), HEIGHT);
    context.fillStyle = ink;
    if (context.measureText(name).width + 8 < length) context.fillText(name, left + 6, HEIGHT / 2 + 0.5);
  });
}

/** One creature's states along the time axis. */
export function StateBand({ band, from, to }: { band: Band; from: number; to: number }) {
  const session = useSession();
  const canvas = useRef<HTMLCanvasElement>(null);
  const theme = useTheme();
  useEffect(() => {
    const element = canvas.current!;
    const observer = new ResizeObserver(() => draw(session, element, band, from, to));
    observer.observe(element);
    return () => observer.disconnect();
  }, [session, band, from, to, theme]);
  const told = band.spans.slice(-8).map(({ tick, states }) => `${states.join(' + ')} from step ${tick}`);
  return (
    <canvas
      ref={canvas}
      className="timeline-band"
      role="img"
      aria-label={`States of ${band.label}: ${told.join(', ')}`}
      onPointerMove={({ currentTarget, nativeEvent }) => {
        const at = from + (nativeEvent.offsetX / currentTarget.clientWidth) * (to - from);
        const span = band.spans.findLast(({ tick }) => tick <= at);
        currentTarget.title = span ? `${span.states.join(' + ')}, from step ${span.tick}` : '';
      }}
    />
  );
}
