import type { ChartInfo } from '@ethogram/tools/view';
import { useCallback, useEffect, useMemo } from 'react';
import { useShallow } from 'zustand/shallow';
import { useChartExtensions } from '../../chart/chart-extensions.ts';
import type { ChartMenuItem, ChartTarget, FiredFeed } from '../../chart/chart-types.ts';
import { pickOf, showInText, targetOfPick, useShown } from '../../chart/shown-chart.ts';
import { Select } from '../../kit/select.tsx';
import { useSelection, useSession, useSimulation } from '../../session/context.ts';
import { useQuery } from '../../session/use-query.ts';
import { countStates } from '../../simulation/simulation-state.ts';
import { EditableChart } from './editable-chart.tsx';
import type { OpenChart } from './plan-edit.ts';
import { chartsOf } from './send-edit.ts';

function BehaviorPicker({ id }: { id: string }) {
  const session = useSession();
  const behaviors = useSimulation((state) => state.content?.behaviors) ?? [];
  const options = behaviors.map(({ id: value, label }) => ({
    value,
    label: behaviors.some((other) => other.label === label && other.id !== value) ? value : label,
  }));
  const show = (behavior: string) => useShown.of(session).setState({ behavior, pick: undefined });
  return <Select className="chart-picker" label="Chart of" value={id} options={options} onChange={show} />;
}

/** Keeps the text's selection, and that which other panels read, with the chart's. */
function useSharedSelection(chart: ChartInfo): ChartTarget | undefined {
  const session = useSession();
  const { pick, formerPick } = useShown();
  const target = useMemo(
    () => pick && (targetOfPick(session, chart, pick) ?? targetOfPick(session, chart, formerPick)),
    [session, chart, pick, formerPick],
  );
  useEffect(() => {
    if (target && pick && !('offset' in pick)) showInText(session, chart, target, false);
    useChartExtensions.of(session).setState({ selection: target && { chart, target } });
    return () => useChartExtensions.of(session).setState({ selection: undefined });
  }, [session, chart, pick, target]);
  return target;
}

function LiveChart({ open }: { open: OpenChart }) {
  const session = useSession();
  const { chart } = open;
  const follows = useCallback(
    (species: string | undefined) => session.simulation.speciesInfo(species)?.behavior === chart.id,
    [session, chart.id],
  );
  const active = useSimulation(
    useShallow(({ creature }) => (follows(creature?.species) ? creature?.states : undefined)),
  );
  const counts = useSimulation(useShallow(({ frame }) => countStates(frame, follows)));
  const onFired = useCallback<FiredFeed>(
    (flash) =>
      session.worker.onUpdate(({ fired }) =>
        fired.forEach((event) => follows(event.species) && flash(event.transitions)),
      ),
    [session, follows],
  );
  const selection = useSharedSelection(chart);
  const sources = useChartExtensions((state) => state.marks);
  const marks = useMemo(() => Object.values(sources).flatMap((source) => source?.(chart) ?? []), [sources, chart]);
  const menu = (target: ChartTarget | undefined): ChartMenuItem[] => [
    ...useChartExtensions
      .of(session)
      .getState()
      .menus.flatMap((source) => source(chart, target)),
    { label: 'Show in JSON', run: () => showInText(session, chart, target ?? { kind: 'state', index: 0 }) },
  ];
  return (
    <EditableChart
      {...{ open, active, counts, onFired, selection, marks, menu }}
      onSelect={(target) =>
        useShown.of(session).setState({ pick: target && pickOf(chart, target), formerPick: undefined })
      }
      tools={<BehaviorPicker id={chart.id} />}
    />
  );
}

/** The chart of the selected creature, or of the behavior last asked for. Counts are of all who share the behavior. */
export function ChartPanel() {
  const session = useSession();
  const content = useSimulation((state) => state.content);
  const species = useSelection((selection) => selection.species);
  const chosen = useShown((shown) => shown.behavior);
  const ids = content?.behaviors.map((behavior) => behavior.id) ?? [];
  const id = [chosen, session.simulation.speciesInfo(species)?.behavior, ids.at(-1)].find(
    (one) => one && ids.includes(one),
  );
  const open = useQuery(() => (id ? chartsOf(session).open(id) : undefined), [id, content]);
  if (open) return <LiveChart open={open} />;
  return content && !id ? (
    <p className="empty">There are no behaviors yet. Make one, and its chart appears here.</p>
  ) : null;
}
