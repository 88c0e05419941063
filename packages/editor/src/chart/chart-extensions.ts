import type { ChartInfo } from '@ethogram/tools/view';
import { sessionStore } from '../session/parts.ts';
import type { Session } from '../session/session.ts';
import type { ChartMark, ChartMenuItem, ChartTarget } from './chart-types.ts';

type MarkSource = (chart: ChartInfo) => ChartMark[];
type MenuSource = (chart: ChartInfo, target: ChartTarget | undefined) => ChartMenuItem[];

/** The state or transition that is selected on the chart. */
interface ChartSelection {
  /** Stays the same through edits. */
  key: string;
  title: string;
  /** Those that it reads. */
  params: readonly string[];
  /** Those whose chart it is. */
  species: readonly string[];
}

export const useChartExtensions = sessionStore<{
  marks: Record<string, MarkSource | undefined>;
  menus: MenuSource[];
  selection?: ChartSelection;
  /** The parameters of the selected species that are under the pointer and that have the focus. */
  pointer?: string;
  focus?: string;
}>(() => ({ marks: {}, menus: [] }));

/** Lights what a parameter of the selected species governs, or stops doing so. */
export function pointAtParam(session: Session, by: 'pointer' | 'focus', name: string, on: boolean): void {
  const store = useChartExtensions.of(session);
  if (on || store.getState()[by] === name) store.setState({ [by]: on ? name : undefined });
}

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
