import type { ChartInfo } from '@ethogram/tools/view';
import { useCallback, useEffect, useMemo } from 'react';
import { useShallow } from 'zustand/shallow';
import { EditableChart } from '../features/chart-editing/editable-chart.tsx';
import type { OpenChart } from '../features/chart-editing/plan-edit.ts';
import { charts } from '../features/chart-editing/send-edit.ts';
import { Select } from '../kit/select.tsx';
import { useSelection } from '../selection/selection-store.ts';
import { onUpdate } from '../simulation/client.ts';
import { countStates, speciesInfo, useSimulation } from '../simulation/simulation-store.ts';
import { useQuery } from '../simulation/use-query.ts';
import { useChartExtensions } from './chart-extensions.ts';
import type { ChartMenuItem, ChartTarget, FiredFeed } from './chart-types.ts';
import { pickOf, showInText, targetOfPick, useShown } from './shown-chart.ts';

function BehaviorPicker({ id }: { id: string }) {
  const behaviors = useSimulation((state) => state.content?.behaviors) ?? [];
  const options = behaviors.map(({ id: value, label }) => ({
    value,
    label: behaviors.some((other) => other.label === label && other.id !== value) ? value : label,
  }));
  const show = (behavior: string) => useShown.setState({ behavior, pick: undefined });
  return <Select className="chart-picker" label="Chart of" value={id} options={options} onChange={show} />;
}

/** Keeps the text's selection, and that which other panels read, with the chart's. */
function useSharedSelection(chart: ChartInfo): ChartTarget | undefined {
  const { pick, formerPick } = useShown();
  const target = useMemo(
    () => pick && (targetOfPick(chart, pick) ?? targetOfPick(chart, formerPick)),
    [chart, pick, formerPick],
  );
  useEffect(() => {
    if (target && pick && !('offset' in pick)) showInText(chart, target, false);
    useChartExtensions.setState({ selection: target && { chart, target } });
    return () => useChartExtensions.setState({ selection: undefined });
  }, [chart, pick, target]);
  return target;
}

function LiveChart({ open }: { open: OpenChart }) {
  const { chart } = open;
  const follows = useCallback((species: string | undefined) => speciesInfo(species)?.behavior === chart.id, [chart.id]);
  const active = useSimulation(
    useShallow(({ creature }) => (follows(creature?.species) ? creature?.states : undefined)),
  );
  const counts = useSimulation(useShallow(({ frame }) => countStates(frame, follows)));
  const onFired = useCallback<FiredFeed>(
    (flash) => onUpdate(({ fired }) => fired.forEach((event) => follows(event.species) && flash(event.transitions))),
    [follows],
  );
  const selection = useSharedSelection(chart);
  const sources = useChartExtensions((state) => state.marks);
  const marks = useMemo(() => Object.values(sources).flatMap((source) => source?.(chart) ?? []), [sources, chart]);
  const menu = (target: ChartTarget | undefined): ChartMenuItem[] => [
    ...useChartExtensions.getState().menus.flatMap((source) => source(chart, target)),
    { label: 'Show in JSON', run: () => showInText(chart, target ?? { kind: 'state', index: 0 }) },
  ];
  return (
    <EditableChart
      {...{ open, active, counts, onFired, selection, marks, menu }}
      onSelect={(target) => useShown.setState({ pick: target && pickOf(chart, target), formerPick: undefined })}
      tools={<BehaviorPicker id={chart.id} />}
    />
  );
}

/** The chart of the selected creature, or of the behavior last asked for. Counts are of all who share the behavior. */
export function ChartPanel() {
  const content = useSimulation((state) => state.content);
  const species = useSelection((selection) => selection.species);
  const chosen = useShown((shown) => shown.behavior);
  const ids = content?.behaviors.map((behavior) => behavior.id) ?? [];
  const id = [chosen, speciesInfo(species)?.behavior, ids.at(-1)].find((one) => one && ids.includes(one));
  const open = useQuery(() => (id ? charts.open(id) : undefined), [id, content]);
  if (open) return <LiveChart open={open} />;
  return content && !id ? (
    <p className="empty">There are no behaviors yet. Make one, and its chart appears here.</p>
  ) : null;
}
