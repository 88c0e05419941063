import type { Breakpoint, Hit } from '@ethogram/tools/debug';
import type { ChartInfo } from '@ethogram/tools/view';
import { create } from 'zustand';
import { addChartMenu, setChartMarks } from '../../chart/chart-extensions.ts';
import type { ChartMark, ChartTarget } from '../../chart/chart-types.ts';
import { bare } from '../../kit/format.ts';
import { useSelection } from '../../selection/selection-store.ts';
import { onMessage } from '../../simulation/client.ts';
import { creatureLabel, speciesInfo, useSimulation } from '../../simulation/simulation-store.ts';
import { debug } from './client.ts';
import { showWhy } from './why-store.ts';

export interface Entry {
  breakpoint: Breakpoint;
  enabled: boolean;
}

/** `hit` is the one that the world stands paused at. */
export const useBreakpoints = create<{ entries: readonly Entry[]; hit?: Breakpoint }>(() => ({ entries: [] }));

export const enabledOf = (entries: readonly Entry[]) => entries.flatMap((it) => (it.enabled ? [it.breakpoint] : []));
const change = (edit: (entries: readonly Entry[]) => readonly Entry[]) =>
  useBreakpoints.setState(({ entries }) => ({ entries: edit(entries) }));

export const addBreakpoint = (breakpoint: Breakpoint) => change((all) => [...all, { breakpoint, enabled: true }]);
export const removeBreakpoint = (entry: Entry) => change((all) => all.filter((other) => other !== entry));
export const enableBreakpoint = (entry: Entry, enabled: boolean) =>
  change((all) => all.map((other) => (other === entry ? { ...entry, enabled } : other)));

export function whoOf({ creature, species }: Pick<Breakpoint, 'creature' | 'species'>): string {
  if (species === undefined) return 'anyone';
  const selected = useSimulation.getState().creature;
  if (creature !== undefined)
    return creatureLabel(creature, species, selected?.id === creature ? selected.name : undefined);
  return `any ${speciesInfo(species)?.label ?? bare(species)}`;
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

function targetOf(chart: ChartInfo, breakpoint: Breakpoint): ChartTarget | undefined {
  const { species } = breakpoint;
  if (species !== undefined && (speciesInfo(species)?.behavior ?? species.replace('behavior/', '')) !== chart.id)
    return undefined;
  const found =
    'state' in breakpoint
      ? chart.states.find(({ path }) => path === breakpoint.state)
      : breakpoint.on === 'transition'
        ? chart.transitions.find(({ key }) => key === breakpoint.transition)
        : undefined;
  return found && { kind: 'state' in breakpoint ? 'state' : 'transition', index: found.index };
}

function marksOn(chart: ChartInfo): ChartMark[] {
  const { entries, hit } = useBreakpoints.getState();
  return enabledOf(entries).flatMap((breakpoint) => {
    const target = targetOf(chart, breakpoint);
    const label = `Breaks when ${whoOf(breakpoint)} ${whatOf(breakpoint)}`;
    return target ? [{ target, label, dot: breakpoint === hit ? 'hit' : 'breakpoint' } as const] : [];
  });
}

addChartMenu((chart, target) => {
  if (!target) return [];
  const { creature, species } = useSelection.getState();
  const scopes =
    speciesInfo(species)?.behavior === chart.id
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
      const { entries } = useBreakpoints.getState();
      const there = entries.find((entry) => JSON.stringify(entry.breakpoint) === JSON.stringify(breakpoint));
      return {
        label: `Break when ${whoOf(scope)} ${verb}`,
        checked: there?.enabled ?? false,
        run: () =>
          !there ? addBreakpoint(breakpoint) : there.enabled ? removeBreakpoint(there) : enableBreakpoint(there, true),
      };
    }),
  );
});

useBreakpoints.subscribe((now, before) => {
  if (now.entries !== before.entries) void debug.setBreakpoints(enabledOf(now.entries));
  setChartMarks('breakpoints', (chart) => marksOn(chart));
});

useSimulation.subscribe((now, before) => {
  if (before.pausedBy && !now.pausedBy) useBreakpoints.setState({ hit: undefined });
});

onMessage<Hit>('debug.hit', ({ breakpoint, creature, tick }) => {
  useBreakpoints.setState(({ entries }) => ({ hit: enabledOf(entries)[breakpoint] }));
  showWhy(creature, tick);
});
