import type { ChartInfo } from '@ethogram/tools/view';
import { sessionStore } from '../session/parts.ts';
import type { Session } from '../session/session.ts';
import type { ChartMark, ChartMenuItem, ChartTarget } from './chart-types.ts';

type MarkSource = (chart: ChartInfo) => ChartMark[];
type MenuSource = (chart: ChartInfo, target: ChartTarget | undefined) => ChartMenuItem[];

export const useChartExtensions = sessionStore<{
  marks: Record<string, MarkSource | undefined>;
  menus: MenuSource[];
  selection: { chart: ChartInfo; target: ChartTarget } | undefined;
}>(() => ({ marks: {}, menus: [], selection: undefined }));

/** Shows a feature's marks on the editor's chart, in place of its last ones. Call it again when they change. */
export function setChartMarks(session: Session, feature: string, source: MarkSource | undefined): void {
  useChartExtensions.of(session).setState(({ marks }) => ({ marks: { ...marks, [feature]: source } }));
}

/** Adds to the chart's context menu, until the function it returns is called. */
export function addChartMenu(session: Session, source: MenuSource): () => void {
  useChartExtensions.of(session).setState(({ menus }) => ({ menus: [...menus, source] }));
  return () =>
    useChartExtensions.of(session).setState(({ menus }) => ({ menus: menus.filter((other) => other !== source) }));
}
