import { Split } from 'lucide-react';
import { FieldInput } from '../../fields/field-input.tsx';
import { Button } from '../../kit/button.tsx';
import { formatValue } from '../../kit/format.ts';
import { NumberField } from '../../kit/number-field.tsx';
import { Select } from '../../kit/select.tsx';
import { useSelection, useSession, useSimulation } from '../../session/context.ts';
import { useQuery } from '../../session/use-query.ts';
import { debugOf, useLive } from './client.ts';
import { WhatIfResult } from './what-if-result.tsx';
import { compare, useWhatIf } from './what-if-store.ts';
import './debug.css';

const LEAST_STEPS = 600;
const MOST_STEPS = 10_000_000;

function Form() {
  const session = useSession();
  const { form, progress } = useWhatIf();
  const selection = useSelection();
  const content = useSimulation((state) => state.content);
  const world = useSimulation((state) => state.world);
  const tick = useSimulation((state) => state.tick);
  const { start = 0, end = 0 } = useLive(() => debugOf(session).span(), []) ?? {};
  const targets = [
    ...(content?.species ?? []).map(({ id, label }) => ({ value: id, label })),
    { value: 'world', label: 'the world' },
  ];
  const target = [form.target, selection.species].find((id) => targets.some(({ value }) => value === id)) ?? 'world';
  const all = useQuery(
    () => session.controls.params(target === 'world' ? undefined : target),
    [target, content, world],
  );
  const params = (all ?? []).filter(({ type }) => type !== 'table').sort((a, b) => a.name.localeCompare(b.name));
  const param = params.find(({ name }) => name === form.name) ?? params[0];
  const value = param?.name === form.name ? (form.value ?? param?.value) : param?.value;
  const from = Math.min(end, form.from ?? (tick < end ? tick : start));
  const steps = form.steps ?? Math.max(LEAST_STEPS, end - from);
  const fill = (more: typeof form) => useWhatIf.of(session).setState({ form: { ...form, ...more } });
  return (
    <div className="debug-bar what-if-form" role="group" aria-label="The change">
      What if, after step
      <NumberField label="From step" whole min={start} max={end} value={from} onCommit={(it) => fill({ from: it })} />
      <Select
        label="Whose parameter"
        value={target}
        options={targets}
        onChange={(it) => fill({ target: it, name: undefined, value: undefined })}
      />
      {param && value !== undefined ? (
        <>
          had
          <Select
            label="Parameter"
            value={param.name}
            options={params.map(({ name }) => name)}
            onChange={(name) => fill({ name, value: undefined })}
          />
          <FieldInput
            field={{ ...param, name: 'New value' }}
            value={value}
            onCommit={(it) => fill({ name: param.name, value: it })}
          />
          <span title={param.description}>and not {formatValue(param.value)}, for</span>
          <NumberField
            label="Steps"
            whole
            min={1}
            max={MOST_STEPS}
            value={steps}
            onCommit={(it) => fill({ steps: it })}
          />
          steps?
          {progress === undefined ? (
            <Button
              variant="primary"
              icon={Split}
              onClick={() => compare(session, { target, param, value, from, steps, creature: selection.creature })}
            >
              Compare
            </Button>
          ) : (
            <Button onClick={() => debugOf(session).stopComparing()}>Stop ({Math.floor(progress * 100)}%)</Button>
          )}
        </>
      ) : (
        <span className="muted">It has no parameters.</span>
      )}
    </div>
  );
}

export function WhatIfPanel() {
  const answered = useWhatIf((state) => state.answered);
  return (
    <div className="what-if">
      <Form />
      {answered ? (
        <WhatIfResult {...answered} />
      ) : (
        <div className="empty">
          <p>
            Give one parameter another value. Both histories then run on the same seed and inputs, and you see the first
            decision that differs. The world and your files stay as they are.
          </p>
        </div>
      )}
    </div>
  );
}
