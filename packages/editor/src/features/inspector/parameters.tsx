import { memo, useState } from 'react';
import { Select } from '../../kit/select.tsx';
import { simulation } from '../../simulation/client.ts';
import { useSimulation } from '../../simulation/simulation-store.ts';
import { useQuery } from '../../simulation/use-query.ts';
import { Fold } from './fold.tsx';
import { Parameter } from './parameter.tsx';

const FILTER_FROM = 10;

/** `subject` is a creature's id, a species, or nothing for the world. `owner` is what to call its own file. */
export const Parameters = memo(function Parameters({ subject, owner }: { subject?: number | string; owner: string }) {
  const content = useSimulation((state) => state.content);
  const run = useSimulation((state) => state.run);
  const params = useQuery(() => simulation.params(subject), [subject, content, run]) ?? [];
  const [filter, setFilter] = useState('');
  const [scope, setScope] = useState('own');
  if (params.length === 0) return null;
  const shown = params.filter(({ name, description = '' }) =>
    `${name} ${description}`.toLowerCase().includes(filter.toLowerCase()),
  );
  return (
    <Fold title="Parameters">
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
        {params.some(({ inherited }) => inherited) && (
          <Select
            label="Who a change is for"
            value={scope}
            options={[
              { value: 'own', label: `For ${owner}` },
              { value: 'shared', label: 'For all that share it' },
            ]}
            onChange={setScope}
          />
        )}
      </div>
      {shown.map((param) => (
        <Parameter key={param.name} param={param} place={(scope === 'shared' && param.inherited) || param.place} />
      ))}
    </Fold>
  );
});
