import type { ParamInfo } from '@ethogram/tools/view';
import { Fragment, useState, type ReactNode } from 'react';
import type { SliderMark } from '../../kit/slider.tsx';

const FILTER_FROM = 10;

interface ParameterListProps {
  /** A creature's id, a species, or nothing for the world. */
  subject?: number | string;
  params: readonly ParamInfo[];
  /** Stands beside the filter. */
  options: ReactNode;
  row: (param: ParamInfo, marks?: readonly SliderMark[]) => ReactNode;
}

/** Chooses which parameters show, and in what order. */
export function ParameterList({ params, options, row }: ParameterListProps) {
  const [filter, setFilter] = useState('');
  const shown = params.filter(({ name, description = '' }) =>
    `${name} ${description}`.toLowerCase().includes(filter.toLowerCase()),
  );
  return (
    <>
      <div className="row parameter-options">
        {params.length >= FILTER_FROM && (
          <input
            className="input"
            type="search"
            aria-label="Filter parameters"
            placeholder="Filter"
            value={filter}
            onChange={(event) => setFilter(event.target.value)}
          />
        )}
        {options}
      </div>
      {shown.map((param) => (
        <Fragment key={param.name}>{row(param)}</Fragment>
      ))}
    </>
  );
}
