import type { ChartInfo, Location } from '@ethogram/tools/view';
import { useEffect } from 'react';
import type { FilePosition } from '../selection/selection.ts';
import { useSession } from '../session/context.ts';
import { sessionStore } from '../session/parts.ts';
import type { Session } from '../session/session.ts';
import { isSameFile } from '../workspace/packs.ts';
import type { ChartTarget } from './chart-types.ts';

/** A state by its path or a transition by its key, which outlast edits as an index would not. */
export interface Pick {
  kind: ChartTarget['kind'];
  name: string;
}

interface Shown {
  /** Chosen by name or by opening its file. Otherwise the chart is that of the selected species. */
  behavior?: string;
  /** Whichever of the chart and the text was last pointed at. */
  pick?: Pick | FilePosition;
  /** Stands in while an edit has picked something that the chart does not have yet. */
  formerPick?: Pick | FilePosition;
}

export const useShown = sessionStore<Shown>(() => ({}));

const FROM_CHART = 'chart';

export const pickOf = (chart: ChartInfo, { kind, index }: ChartTarget): Pick => ({
  kind,
  name: kind === 'state' ? chart.states[index]!.path : chart.transitions[index]!.key,
});

function placeOf(chart: ChartInfo, { kind, index }: ChartTarget): Location | undefined {
  return kind === 'state' ? chart.states[index]?.keyAt : chart.transitions[index]?.at;
}

/** Selects a part of the chart in the text too. */
export function showInText(session: Session, chart: ChartInfo, target: ChartTarget, open = true): void {
  const place = placeOf(chart, target);
  if (place) session.selection.reveal(place, { from: FROM_CHART, open });
}

function isIn(session: Session, file: FilePosition, place: Location | undefined): boolean {
  const other = place && session.workspace.fileAt(place);
  return other !== undefined && isSameFile(file, other);
}

/** The innermost state or transition written at a position. */
function targetAt(session: Session, chart: ChartInfo, position: FilePosition): ChartTarget | undefined {
  // The chart's places are those of the text that last passed.
  if (session.workspace.textOf(position) !== session.workspace.textOf(position, session.workspace.getState().good))
    return undefined;
  const parts = [
    ...chart.states.slice(1).map(({ index, at, keyAt }) => ({ kind: 'state' as const, index, at, from: keyAt })),
    ...chart.transitions.map(({ index, at }) => ({ kind: 'transition' as const, index, at, from: at })),
  ];
  const [innermost] = parts
    .filter(({ at, from }) => at && from && from.offset <= position.offset && position.offset <= at.offset + at.length)
    .filter(({ at }) => isIn(session, position, at))
    .sort((a, b) => a.at!.length - b.at!.length);
  return innermost && { kind: innermost.kind, index: innermost.index };
}

export function targetOfPick(session: Session, chart: ChartInfo, pick: Shown['pick']): ChartTarget | undefined {
  if (!pick || 'offset' in pick) return pick && targetAt(session, chart, pick);
  const names = pick.kind === 'state' ? chart.states.map(({ path }) => path) : chart.transitions.map(({ key }) => key);
  return names.includes(pick.name) ? { kind: pick.kind, index: names.indexOf(pick.name) } : undefined;
}

/** Mounted always, so that the chart keeps up with the selection while another tab hides it. */
export function FollowSelection(): null {
  const session = useSession();
  useEffect(
    () =>
      session.selection.subscribe(({ creature, species, position }, before) => {
        if (species !== before.species) useShown.of(session).setState({ behavior: undefined, pick: undefined });
        else if (creature !== before.creature && creature !== undefined)
          useShown.of(session).setState({ behavior: undefined });
        if (!position || position === before.position || position.from === FROM_CHART) return;
        const { behaviors = [], species: all = [] } = session.simulation.getState().content ?? {};
        const opened =
          behaviors.find(({ at }) => isIn(session, position, at))?.id ??
          all.find(({ at }) => isIn(session, position, at))?.behavior;
        useShown.of(session).setState({ pick: position, formerPick: undefined, ...(opened && { behavior: opened }) });
      }),
    [session],
  );
  return null;
}
