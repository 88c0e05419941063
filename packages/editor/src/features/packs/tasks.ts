import { create } from 'zustand';
import type { FileRef } from '../../workspace/backend.ts';
import type { NewKind } from './templates.ts';

export type Task =
  | { is: 'new'; kind: NewKind; pack?: string }
  | { is: 'new-pack' }
  | { is: 'close'; pack: string }
  | { is: 'rename' | 'duplicate' | 'delete'; file: FileRef };

/** What a dialog is open for. `finding` counts the requests to search. */
export const useTask = create<{ task?: Task; finding: number }>(() => ({ finding: 0 }));

export const begin = (task?: Task): void => useTask.setState({ task });
export const finish = (): void => begin();
