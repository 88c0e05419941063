import type { Data } from '@ethogram/core';
import type { WhatIf } from '@ethogram/tools/debug';
import type { ParamInfo } from '@ethogram/tools/view';
import { create } from 'zustand';
import { reportError } from '../../kit/toast.tsx';
import { onMessage, onUpdate } from '../../simulation/client.ts';
import { debug } from './client.ts';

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
export const useWhatIf = create<{
  form: { target?: string; name?: string; value?: Data; from?: number; steps?: number };
  progress?: number;
  answered?: { question: Question; result: WhatIf };
}>(() => ({ form: {} }));

export async function compare(question: Question): Promise<void> {
  const { target, param, value, from, steps, creature } = question;
  useWhatIf.setState({ progress: 0 });
  const params = [{ target, name: param.name, value }];
  const result = await debug.compare({ params, from, to: from + steps, creature }).catch(reportError);
  useWhatIf.setState({ progress: undefined, ...(result && { answered: { question, result } }) });
}

onMessage<number>('debug.progress', (progress) => useWhatIf.setState({ progress }));
onUpdate(({ started }) => {
  if (started) useWhatIf.setState(({ form }) => ({ answered: undefined, form: { ...form, from: undefined } }));
});
