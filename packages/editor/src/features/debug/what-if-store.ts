import type { Data } from '@ethogram/core';
import type { WhatIf } from '@ethogram/tools/debug';
import type { ParamInfo } from '@ethogram/tools/view';
import { sessionStore } from '../../session/parts.ts';
import type { Session } from '../../session/session.ts';
import { debugOf } from './client.ts';

export interface Question {
  /** A species' id, or `world`. */
  target: string;
  param: ParamInfo;
  value: Data;
  from: number;
  steps: number;
  creature?: number;
}

/** It outlasts the panel, which is unmounted when a link opens another tab. */
export const useWhatIf = sessionStore<{
  form: { target?: string; name?: string; value?: Data; from?: number; steps?: number };
  progress?: number;
  answered?: { question: Question; result: WhatIf };
}>(() => ({ form: {} }));

export async function compare(session: Session, question: Question): Promise<void> {
  const { target, param, value, from, steps, creature } = question;
  useWhatIf.of(session).setState({ progress: 0 });
  const params = [{ target, name: param.name, value }];
  const result = await debugOf(session)
    .compare({ params, from, to: from + steps, creature })
    .catch(session.reportError);
  useWhatIf.of(session).setState({ progress: undefined, ...(result && { answered: { question, result } }) });
}

export function followComparisons(session: Session): void {
  session.worker.onMessage<number>('debug.progress', (progress) => useWhatIf.of(session).setState({ progress }));
  session.worker.onUpdate(({ started }) => {
    if (started)
      useWhatIf.of(session).setState(({ form }) => ({ answered: undefined, form: { ...form, from: undefined } }));
  });
}
