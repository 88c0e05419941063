import type { Data } from '@ethogram/core';
import type { FieldInfo } from '@ethogram/tools/view';
import { useState, type ComponentProps } from 'react';
import { Button } from '../kit/button.tsx';
import { FieldInput, startingValue } from './field-input.tsx';

interface Props extends Omit<ComponentProps<typeof Button>, 'onClick'> {
  fields: readonly FieldInfo[];
  onSend: (data: Record<string, Data>) => unknown;
}

/** A button that sends data, and an input for each of its fields. The other props are the button's. */
export function DataForm({ fields, onSend, ...button }: Props) {
  const [chosen, setChosen] = useState<ReadonlyMap<string, Data>>(new Map());
  const valueOf = (field: FieldInfo) => chosen.get(field.name) ?? startingValue(field);
  const send = () => onSend(Object.fromEntries(fields.map((field) => [field.name, valueOf(field)])));
  return (
    <>
      <Button {...button} onClick={send} />
      {fields.map((field) => (
        <span key={field.name} className="row" title={field.description}>
          <span className="muted truncate">{field.name}</span>
          <FieldInput
            field={field}
            value={valueOf(field)}
            onCommit={(value) => setChosen(new Map(chosen).set(field.name, value))}
          />
        </span>
      ))}
    </>
  );
}
