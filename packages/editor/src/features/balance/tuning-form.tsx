import { X } from 'lucide-react';
import { IconButton } from '../../kit/button.tsx';
import { NumberField } from '../../kit/number-field.tsx';
import { Select } from '../../kit/select.tsx';
import { useSession } from '../../session/context.ts';
import { AddButton, Entry, Group, Launch, ParameterRows, SUGGESTIONS, type FormProps } from './form-parts.tsx';
import { NEW_GOAL, RELATIONS, type GoalRow } from './form-store.ts';
import { startTuning } from './jobs.ts';

function GoalFields({ form: { goals }, offers, change, index }: FormProps & { index: number }) {
  const goal = goals[index]!;
  const set = (part: Partial<GoalRow>) => change({ goals: goals.with(index, { ...goal, ...part }) });
  const isShare = goal.relation === 'true in';
  return (
    <div className="balance-item" role="group" aria-label={`Goal ${index + 1}`}>
      <div className="row">
        <Entry
          label="Measure"
          list={SUGGESTIONS}
          placeholder={`${offers.measures[0] ?? 'A measure'}${isShare ? ' > 0' : ''}`}
          value={goal.measure}
          onText={(measure) => set({ measure })}
        />
        <IconButton icon={X} label="Remove the goal" onClick={() => change({ goals: goals.toSpliced(index, 1) })} />
      </div>
      <div className="row balance-bounds">
        <Select
          label="Relation"
          options={RELATIONS}
          value={goal.relation}
          onChange={(relation) => set({ relation: relation as GoalRow['relation'] })}
        />
        <Entry label="Bound" inputMode="decimal" value={goal.from} onText={(from) => set({ from })} />
        {isShare && <span className="muted">% of runs</span>}
        {goal.relation === 'between' && (
          <>
            <span className="muted">and</span>
            <Entry label="Upper bound" inputMode="decimal" value={goal.to} onText={(to) => set({ to })} />
          </>
        )}
      </div>
    </div>
  );
}

export function TuningForm(props: FormProps) {
  const session = useSession();
  const { world, form, offers, change } = props;
  return (
    <>
      <div className="balance-fields">
        <Group title="Goals">
          {form.goals.map((_, index) => (
            <GoalFields key={index} {...props} index={index} />
          ))}
          <AddButton onClick={() => change({ goals: [...form.goals, NEW_GOAL] })}>Add a goal</AddButton>
        </Group>
        <Group title="May move">
          <ParameterRows rows={form.moves} most={12} offers={offers} onChange={(moves) => change({ moves })} />
        </Group>
      </div>
      <Launch {...props} action="Search" onStart={() => startTuning(session, world, form)}>
        <label>
          Tries
          <NumberField
            label="Tries"
            whole
            min={1}
            max={1000}
            value={form.tries}
            onCommit={(tries) => change({ tries })}
          />
        </label>
      </Launch>
    </>
  );
}
