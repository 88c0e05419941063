import { memo, useState } from 'react';
import { Select } from '../../kit/select.tsx';
import { useSession, useSimulation } from '../../session/context.ts';
import { useQuery } from '../../session/use-query.ts';
import { Fold } from './fold.tsx';
import { Parameter } from './parameter.tsx';
import { ParameterList } from './parameter-list.tsx';

/** `subject` is a creature's id, a species, or nothing for the world. `owner` is what to call its own file. */
export const Parameters = memo(function Parameters({ subject, owner }: { subject?: number | string; owner: string }) {
  const session = useSession();
  const content = useSimulation((state) => state.content);
  const run = useSimulation((state) => state.run);
  const params = useQuery(() => session.controls.params(subject), [subject, content, run]) ?? [];

  const [scope, setScope] = useState('own');
  if (params.length === 0) return null;

  return (
    <Fold title="Parameters">
      <ParameterList
        {...{ subject, params }}
        options={
          params.some(({ inherited }) => inherited) && (
            <Select
              label="Who a change is for"
              value={scope}
              options={[
                { value: 'own', label: `For ${owner}` },
                { value: 'shared', label: 'For all that share it' },
              ]}
              onChange={setScope}
            />
          )
        }
        row={(param, marks) => (
          <Parameter {...{ param, marks }} place={(scope === 'shared' && param.inherited) || param.place} />
        )}
      />
    </Fold>
  );
});
