import type { WorkProfile } from '@ethogram/tools/balance';
import type { ChartInfo } from '@ethogram/tools/view';
import type { ChartMark, ChartTarget } from '../../chart/chart-types.ts';

/** The least share of a step for each shade. */
const SHADES = [
  ['hot', 0.2],
  ['warm', 0.05],
  ['mild', 0.01],
] as const;

export const formatShare = (share: number): string =>
  share < 0.001 ? '<0.1%' : `${(100 * share).toFixed(share < 0.0995 ? 1 : 0)}%`;

function markOf(target: ChartTarget, share: number): ChartMark {
  const shade = SHADES.find(([, least]) => share >= least)?.[0];
  return { target, shade, badge: shade && formatShare(share), label: `${formatShare(share)} of a step` };
}

/** A state's share includes the transitions that leave it, and a transition's includes its actions. */
export function marksOf({ states, rules }: WorkProfile, chart: ChartInfo): ChartMark[] {
  const ofStates = new Map(
    states.flatMap(({ behavior, state, share }) => (behavior === chart.id ? [[state, share]] : [])),
  );
  const ofTransitions = new Map<number | undefined, number>();
  for (const { behavior, transition, share } of rules)
    if (behavior === chart.id) ofTransitions.set(transition, (ofTransitions.get(transition) ?? 0) + share);
  const marked = (kind: ChartTarget['kind'], index: number, share: number | undefined) =>
    share === undefined ? [] : markOf({ kind, index }, share);
  return [
    ...chart.states.flatMap(({ index, path }) => marked('state', index, ofStates.get(path))),
    ...chart.transitions.flatMap(({ index }) => marked('transition', index, ofTransitions.get(index))),
  ];
}
