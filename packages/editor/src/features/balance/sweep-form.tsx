import { X } from 'lucide-react';
import { IconButton } from '../../kit/button.tsx';
import { useSession } from '../../session/context.ts';
import { AddButton, Entry, Group, Launch, ParameterRows, SUGGESTIONS, type FormProps } from './form-parts.tsx';
import { startSweep } from './jobs.ts';

export function SweepForm(props: FormProps) {
  const session = useSession();
  const { world, form, offers, change } = props;
  const { measures } = form;
  return (
    <>
      <div className="balance-fields">
        <Group title="Vary">
          <ParameterRows rows={form.vary} most={2} offers={offers} onChange={(vary) => change({ vary })} />
        </Group>
        <Group title="Measure">
          {measures.length === 0 && (
            <span className="muted">Survivors, events and time in each state, unless you add your own.</span>
          )}
          {measures.map((text, i) => (
            <div key={i} className="row">
              <Entry
                label={`Measure ${i + 1}`}
                list={SUGGESTIONS}
                placeholder={offers.measures[0]}
                value={text}
                onText={(typed) => change({ measures: measures.with(i, typed) })}
              />
              <IconButton
                icon={X}
                label={`Remove measure ${i + 1}`}
                onClick={() => change({ measures: measures.toSpliced(i, 1) })}
              />
            </div>
          ))}
          <AddButton onClick={() => change({ measures: [...measures, ''] })}>Add a measure</AddButton>
        </Group>
      </div>
      <Launch {...props} action="Run the sweep" onStart={() => startSweep(session, world, form)} />
    </>
  );
}
