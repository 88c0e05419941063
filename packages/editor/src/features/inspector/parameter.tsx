import type { Data } from '@ethogram/core';
import type { ParamInfo, ParamPlace } from '@ethogram/tools/view';
import { useState } from 'react';
import { FieldInput, stepOf } from '../../kit/field-input.tsx';

import { Slider } from '../../kit/slider.tsx';
import { reportError } from '../../kit/toast.tsx';
import { contributions } from '../../shell/feature.ts';
import { Guarded } from '../../shell/guarded.tsx';
import { simulation } from '../../simulation/client.ts';
import { difference } from '../../workspace/param-text.ts';
import { writeParam } from '../../workspace/set-param.ts';

/** The declared range, or a round one that reaches well past the value where an end is open. */
function rangeOf({ min, max, history, value }: ParamInfo): { min: number; max: number } {
  const first = history.findLast((step) => typeof step.value === 'number')?.value;
  const size = Math.max(2 * Math.abs(Number(first ?? value)), Math.abs(Number(value))) || 1;
  const power = Number(`1e${Math.floor(Math.log10(size))}`);
  const reach = [1, 2, 5, 10].map((factor) => factor * power).find((round) => round >= size)!;
  return { min: min ?? (Number(value) < 0 ? -reach : 0), max: max ?? Math.max(0, min ?? 0) + reach };
}

/** What `setParam` calls the creatures that a place speaks for. A spawn entry has no such name. */
function targetOf({ kind, id }: ParamPlace): string | undefined {
  if (kind === 'spawn') return undefined;
  return kind === 'world' ? 'world' : `${kind}/${id}`;
}

export function Parameter({ param, place }: { param: ParamInfo; place: ParamPlace }) {
  // What was chosen here stands until the files have been checked and a new description arrives.
  const [chosen, setChosen] = useState<{ value: Data; over: ParamInfo }>();
  const [writtenOver, setWrittenOver] = useState<ParamInfo>();
  const value = chosen?.over === param ? chosen.value : param.value;
  const { name, unit, description } = param;
  const target = targetOf(place);
  const preview = (next: Data | undefined) => target && simulation.preview(target, name, next).catch(reportError);
  const commit = (next: Data) => {
    setChosen({ value: next, over: param });
    try {
      // Setting what it already is must not write an inherited value into the file.
      if (next === param.value && writtenOver !== param) void preview(undefined);
      else {
        writeParam(place, difference(value, next));
        setWrittenOver(param);
      }
    } catch (error) {
      setChosen(undefined);
      void preview(undefined);
      reportError(error);
    }
  };
  const range = typeof value === 'number' ? rangeOf(param) : undefined;

  return (
    <div className="field" title={[description, `Saved in ${place.file}`].filter(Boolean).join('\n')}>
      <span className="field-name truncate">
        {name}
        {unit && <span className="unit">{unit}</span>}
      </span>

      {contributions('paramExtras').map(({ id, View }) => (
        <Guarded key={id}>
          <View param={param} />
        </Guarded>
      ))}
      <FieldInput field={param} value={value} onCommit={commit} />
      {range && (
        <Slider
          label={name}
          {...range}
          step={stepOf({ ...param, ...range })}
          value={Number(value)}
          onChange={(next) => {
            setChosen({ value: next, over: param });
            void preview(next);
          }}
          onCommit={commit}
        />
      )}
    </div>
  );
}
