import type { Data } from '@ethogram/core';
import type { WhatIf } from '@ethogram/tools/debug';
import type { EditPlace } from '@ethogram/tools/view';
import { writeParam } from '../../fields/write-param.ts';
import { sessionStore } from '../../session/parts.ts';
import type { Session } from '../../session/session.ts';
import { debugOf, seek } from './client.ts';

export interface Question {
  name: string;
  place: EditPlace;
  value: Data;
  from: number;
  steps: number;
  creature?: number;
}

/** It outlasts the panel, which is unmounted when a link opens another tab. */
export const useWhatIf = sessionStore<{
  /** `target` is a species' id, `world` or `creature`, and `place` is the key of one. */
  form: { target?: string; name?: string; place?: string; value?: Data; from?: number; steps?: number };
  progress?: number;
  answered?: { question: Question; result: WhatIf };
  /** The world or its files have been changed since the question was asked. */
  isStale?: boolean;
}>(() => ({ form: {} }));

export async function compare(session: Session, question: Question): Promise<void> {
  const { place, value, from, steps, creature } = question;
  const store = useWhatIf.of(session);
  store.setState({ progress: 0, answered: undefined, isStale: false });
  const result = await debugOf(session)
    .compare({ place, value, from, to: from + steps, creature })
    .catch(session.reportError);
  store.setState({ progress: undefined, ...(result && { answered: { question, result } }) });
}

/** Writes the edit that was compared, and goes to the step where its history parts from the old one. */
export async function keep(session: Session, { place, value, from }: Question): Promise<void> {
  await seek(session, from);
  writeParam(session, place, value);
  useWhatIf.of(session).setState({ answered: undefined });
  await session.checker.whenChecked();
  await debugOf(session).keep();
}

export function followComparisons(session: Session): void {
  const store = useWhatIf.of(session);
  session.worker.onMessage<number>('debug.progress', (progress) => store.setState({ progress }));
  session.worker.onMessage('debug.changed', () => store.setState({ isStale: true }));
  session.worker.onMessage('debug.replaced', () =>
    store.setState(({ form }) => ({ answered: undefined, form: { ...form, from: undefined } })),
  );
}
