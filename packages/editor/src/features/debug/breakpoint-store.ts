import type { Breakpoint, Hit } from '@ethogram/tools/debug';
import type { ChartInfo } from '@ethogram/tools/view';
import { addChartMenu, setChartMarks } from '../../chart/chart-extensions.ts';
import type { ChartMark, ChartMenuItem, ChartTarget } from '../../chart/chart-types.ts';
import { bare } from '../../kit/format.ts';
import { sessionStore } from '../../session/parts.ts';
import type { Session } from '../../session/session.ts';
import { debugOf } from './client.ts';
import { showWhy } from './why-store.ts';

export interface Entry {
  breakpoint: Breakpoint;
  enabled: boolean;
}

/** `hit` is the one that the world stands paused at. */
export const useBreakpoints = sessionStore<{ entries: readonly Entry[]; hit?: Breakpoint }>(() => ({ entries: [] }));

export const enabledOf = (entries: readonly Entry[]) => entries.flatMap((it) => (it.enabled ? [it.breakpoint] : []));
const change = (session: Session, edit: (entries: readonly Entry[]) => readonly Entry[]) =>
  useBreakpoints.of(session).setState(({ entries }) => ({ entries: edit(entries) }));

export const addBreakpoint = (session: Session, breakpoint: Breakpoint) =>
  change(session, (all) => [...all, { breakpoint, enabled: true }]);
export const removeBreakpoint = (session: Session, entry: Entry) =>
  change(session, (all) => all.filter((other) => other !== entry));
export const enableBreakpoint = (session: Session, entry: Entry, enabled: boolean) =>
  change(session, (all) => all.map((other) => (other === entry ? { ...entry, enabled } : other)));

export function whoOf(session: Session, { creature, species }: Pick<Breakpoint, 'creature' | 'species'>): string {
  if (species === undefined) return 'anyone';
  const selected = session.simulation.getState().creature;
  if (creature !== undefined)
    return session.simulation.creatureLabel(creature, species, selected?.id === creature ? selected.name : undefined);
  return `any ${session.simulation.speciesInfo(species)?.label ?? bare(species)}`;
}

/** A `ChartTransition.key` in words. */
export function describeTransition(key: string): string {
  const [source, trigger = '', targets, count] = key.split('/');
  const when = trigger.startsWith('tick') ? '' : ` ${trigger.replace(':', ' ').trim()}`;
  return `${source || 'any state'} → ${targets || 'itself'}${when}${count === '1' ? '' : ` (${count})`}`;
}

export function whatOf(breakpoint: Breakpoint): string {
  switch (breakpoint.on) {
    case 'enter':
    case 'leave':
      return `${breakpoint.on}s ${breakpoint.state}`;
    case 'transition':
      return breakpoint.transition ? `takes ${describeTransition(breakpoint.transition)}` : 'changes state';
    case 'event':
      return `hears or emits ${breakpoint.event}`;
    case 'expression':
      return `has ${breakpoint.expression}`;
    case 'fault':
      return 'faults';
  }
}

function targetOf(session: Session, chart: ChartInfo, breakpoint: Breakpoint): ChartTarget | undefined {
  const { species } = breakpoint;
  if (
    species !== undefined &&
    (session.simulation.speciesInfo(species)?.behavior ?? species.replace('behavior/', '')) !== chart.id
  )
    return undefined;
  const found =
    'state' in breakpoint
      ? chart.states.find(({ path }) => path === breakpoint.state)
      : breakpoint.on === 'transition'
        ? chart.transitions.find(({ key }) => key === breakpoint.transition)
        : undefined;
  return found && { kind: 'state' in breakpoint ? 'state' : 'transition', index: found.index };
}

function marksOn(session: Session, chart: ChartInfo): ChartMark[] {
  const { entries, hit } = useBreakpoints.of(session).getState();
  return enabledOf(entries).flatMap((breakpoint) => {
    const target = targetOf(session, chart, breakpoint);
    const label = `Breaks when ${whoOf(session, breakpoint)} ${whatOf(breakpoint)}`;
    return target ? [{ target, label, dot: breakpoint === hit ? 'hit' : 'breakpoint' } as const] : [];
  });
}

function menuItems(session: Session, chart: ChartInfo, target: ChartTarget | undefined): ChartMenuItem[] {
  if (!target) return [];
  const { creature, species } = session.selection.getState();
  const scopes =
    session.simulation.speciesInfo(species)?.behavior === chart.id
      ? [{ species }, ...(creature === undefined ? [] : [{ species, creature }])]
      : [{ species: `behavior/${chart.id}` }];
  const state = chart.states[target.index]?.path;
  const kinds: [string, Breakpoint][] =
    target.kind === 'transition'
      ? [['takes this', { on: 'transition', transition: chart.transitions[target.index]!.key }]]
      : state
        ? (['enter', 'leave'] as const).map((on) => [`${on}s`, { on, state }])
        : [];
  return scopes.flatMap((scope) =>
    kinds.map(([verb, kind]) => {
      const breakpoint = { ...kind, ...scope };
      const { entries } = useBreakpoints.of(session).getState();
      const there = entries.find((entry) => JSON.stringify(entry.breakpoint) === JSON.stringify(breakpoint));
      return {
        label: `Break when ${whoOf(session, scope)} ${verb}`,
        checked: there?.enabled ?? false,
        run: () =>
          !there
            ? addBreakpoint(session, breakpoint)
            : there.enabled
              ? removeBreakpoint(session, there)
              : enableBreakpoint(session, there, true),
      };
    }),
  );
}

export function followBreakpoints(session: Session): void {
  addChartMenu(session, (chart, target) => menuItems(session, chart, target));
  useBreakpoints.of(session).subscribe((now, before) => {
    if (now.entries !== before.entries) void debugOf(session).setBreakpoints(enabledOf(now.entries));
    setChartMarks(session, 'breakpoints', (chart) => marksOn(session, chart));
  });

  session.simulation.subscribe((now, before) => {
    if (before.pausedBy && !now.pausedBy) useBreakpoints.of(session).setState({ hit: undefined });
  });

  session.worker.onMessage<Hit>('debug.hit', ({ breakpoint, creature, species, tick }) => {
    useBreakpoints.of(session).setState(({ entries }) => ({ hit: enabledOf(entries)[breakpoint] }));
    showWhy(session, creature, tick, species);
  });
}
