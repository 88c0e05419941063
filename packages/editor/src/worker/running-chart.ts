import { behaviorsBySpecies, chartInfo, type ChartInfo } from '@ethogram/tools/view';
import type { WorldHost } from './host.ts';

/** The chart of a species as the world runs it at this step, or else as the files have it. */
export function runningChart(host: WorldHost, species: string): ChartInfo | undefined {
  const content = [host.world?.content, host.content].find((each) => each && behaviorsBySpecies(each).has(species));
  return content && chartInfo(content, species);
}
