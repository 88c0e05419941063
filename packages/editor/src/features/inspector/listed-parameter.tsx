import type { ParamInfo } from '@ethogram/tools/view';
import { useEffect, type ReactNode } from 'react';
import { pointAtParam } from '../../chart/chart-extensions.ts';
import type { SliderMark } from '../../kit/slider.tsx';
import { useSession, useSimulation } from '../../session/context.ts';

export type Row = (param: ParamInfo, marks?: readonly SliderMark[]) => ReactNode;

interface Props {
  param: ParamInfo;
  /** A creature's id, a species, or nothing for the world. */
  subject: number | string | undefined;
  row: Row;
}

/** Ties a row to the running creature and to the chart. It renders again only when its own marks move. */
export function ListedParameter({ param, subject, row }: Props) {
  const session = useSession();
  const { name } = param;
  const marks = useSimulation(({ creature, gauges }) =>
    JSON.stringify(creature?.id === subject ? gauges.filter((gauge) => gauge.param === name) : []),
  );
  const point = (by: 'pointer' | 'focus', on: boolean) => () =>
    subject !== undefined && pointAtParam(session, by, name, on);
  // A row that goes away gets no event for it.
  useEffect(
    () => () => {
      for (const by of ['pointer', 'focus'] as const) pointAtParam(session, by, name, false);
    },
    [session, name],
  );
  return (
    <div
      onPointerEnter={point('pointer', true)}
      onPointerLeave={point('pointer', false)}
      onFocus={point('focus', true)}
      onBlur={point('focus', false)}
    >
      {row(param, JSON.parse(marks) as SliderMark[])}
    </div>
  );
}
