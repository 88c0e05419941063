import type { Data } from '@ethogram/core';
import type { ParamInfo, SubjectPlace } from '@ethogram/tools/view';
import { useEffect, useRef, useState } from 'react';
import { useSession } from '../session/context.ts';
import { changeParam, followFiles } from './write-param.ts';

/** What a control shows: the value in force, unless its edits are meant for others. */
export const shownAt = (param: ParamInfo, place: SubjectPlace): Data =>
  place.decides || place.key === param.place.key ? param.value : place.value;

/** Drives the controls of one parameter. `refresh` is that of the `useParams` that described it. */
export function useParamEdit(param: ParamInfo, place: SubjectPlace, refresh: () => Promise<void>) {
  const session = useSession();
  // The last choice stands until a description arrives that knows of it, so that quick keys build on each other.
  const [chosen, setChosen] = useState<Data>();
  const edit = useRef({ serial: 0, isHeld: false });
  const { name } = param;
  useEffect(() => {
    const state = edit.current;
    return () => void (state.isHeld && session.controls.followFiles(name).catch(session.reportError));
  }, [session, name]);

  function choose(value: Data, isHeld: boolean): () => boolean {
    const { serial } = Object.assign(edit.current, { serial: edit.current.serial + 1, isHeld });
    setChosen(value);
    return () => edit.current.serial === serial;
  }

  async function commit(value: Data): Promise<void> {
    const isLast = choose(value, false);
    try {
      changeParam(session, param, place, value, typeof chosen === 'object' ? chosen : undefined);
      await session.checker.whenChecked();
      if (isLast()) await followFiles(session, place);
    } catch (error) {
      session.reportError(error);
      await session.controls.followFiles(name).catch(session.reportError);
    }
    if (isLast()) await refresh();
    if (isLast()) setChosen(undefined);
  }

  return {
    value: chosen ?? shownAt(param, place),
    commit: (value: Data) => void commit(value),
    /** For a slider that is still held. An override is quicker than an edit, where one reaches the same creatures. */
    preview: (value: Data): void => {
      if (!place.targets) return void commit(value);
      choose(value, true);
      for (const target of place.targets) session.controls.preview(target, name, value).catch(session.reportError);
    },
  };
}
