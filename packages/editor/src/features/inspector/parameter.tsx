import type { Data } from '@ethogram/core';
import type { ParamInfo, ParamPlace } from '@ethogram/tools/view';
import { useState } from 'react';
import { FieldInput, stepOf } from '../../fields/field-input.tsx';
import { difference } from '../../fields/param-text.ts';
import { Provenance } from '../../fields/provenance.tsx';
import { writeParam } from '../../fields/write-param.ts';
import { Slider, type SliderMark } from '../../kit/slider.tsx';
import { useSession } from '../../session/context.ts';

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

export function Parameter({
  param,
  place,
  marks,
}: {
  param: ParamInfo;
  place: ParamPlace;
  marks?: readonly SliderMark[];
}) {
  const session = useSession();
  // What was chosen here stands until the files have been checked and a new description arrives.
  const [chosen, setChosen] = useState<{ value: Data; over: ParamInfo }>();
  const [writtenOver, setWrittenOver] = useState<ParamInfo>();
  const value = chosen?.over === param ? chosen.value : param.value;
  const { name, unit, description } = param;
  const target = targetOf(place);
  const preview = (next: Data | undefined) =>
    target && session.controls.preview(target, name, next).catch(session.reportError);
  const commit = (next: Data) => {
    setChosen({ value: next, over: param });
    try {
      // Setting what it already is must not write an inherited value into the file.
      if (next === param.value && writtenOver !== param) void preview(undefined);
      else {
        writeParam(session, place, difference(value, next));
        setWrittenOver(param);
      }
    } catch (error) {
      setChosen(undefined);
      void preview(undefined);
      session.reportError(error);
    }
  };
  const range = typeof value === 'number' ? rangeOf(param) : undefined;

  return (
    <div className="field" title={[description, `Saved in ${place.file}`].filter(Boolean).join('\n')}>
      <span className="field-name truncate">
        {name}
        {unit && <span className="unit">{unit}</span>}
      </span>

      <Provenance param={param} />
      <FieldInput field={param} value={value} onCommit={commit} />
      {range && (
        <Slider
          label={name}
          {...range}
          marks={marks}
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
