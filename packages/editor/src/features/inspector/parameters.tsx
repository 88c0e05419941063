import { memo, useState } from 'react';
import { useParams } from '../../fields/use-params.ts';
import { Select } from '../../kit/select.tsx';
import { useSession } from '../../session/context.ts';
import { Fold } from './fold.tsx';
import { Parameter } from './parameter.tsx';
import { ParameterList } from './parameter-list.tsx';

const SCOPES = [
  { value: 'own', label: 'Edit nearest' },
  { value: 'shared', label: 'Edit source' },
];

/** `subject` is a creature's id, a species, or nothing for the world. */
export const Parameters = memo(function Parameters({ subject }: { subject?: number | string }) {
  const session = useSession();
  const { answer: params = [], refresh } = useParams(() => session.controls.params(subject), [subject]);
  const [scope, setScope] = useState('own');
  if (params.length === 0) return null;

  return (
    <Fold title="Parameters">
      <ParameterList
        {...{ subject, params }}
        options={
          params.some(({ inherited }) => inherited) && (
            <Select
              label="Where an edit of an inherited value goes"
              value={scope}
              options={SCOPES}
              onChange={setScope}
            />
          )
        }
        row={(param, marks) => (
          <Parameter
            key={`${subject} ${scope}`}
            {...{ param, marks, refresh }}
            isSpecies={typeof subject === 'string'}
            atSource={scope === 'shared'}
          />
        )}
      />
    </Fold>
  );
});
