import type { ChartInfo } from '@ethogram/tools/view';

/** By state index: whether it is active, and how many creatures are in it. */
export function liveStates(chart: ChartInfo, leaves: readonly string[], counts: Readonly<Record<string, number>> = {}) {
  // A leaf may lie below a state whose children were cut from the chart.
  const active = chart.states.map(({ path }) => leaves.some((leaf) => leaf === path || leaf.startsWith(`${path}.`)));
  const totals = chart.states.map(() => 0);
  for (const { index, path, parent } of chart.states.toReversed()) {
    if (Object.hasOwn(counts, path)) totals[index] = counts[path]!;
    if (parent < 0) continue;
    active[parent] ||= active[index]!;
    // A creature in a parallel state is in every one of its regions, and counts once.
    const parallel = chart.states[parent]!.type === 'parallel';
    totals[parent] = parallel ? Math.max(totals[parent]!, totals[index]!) : totals[parent]! + totals[index]!;
  }
  return { active, totals };
}

/** In at most four characters. */
export function shortCount(count: number): string {
  if (count < 1000) return String(count);
  if (count < 9950) return `${(count / 1000).toFixed(1)}k`;
  return count < 999_500 ? `${Math.round(count / 1000)}k` : `${(count / 1e6).toFixed(1)}M`;
}
