import { createContext, use } from 'react';
import { useStore, type StoreApi } from 'zustand';
import type { Session } from './session.ts';

export const SessionContext = createContext<Session | undefined>(undefined);

export const useSession = (): Session => use(SessionContext)!;

/** A hook that follows the whole of a store, or a part of it. */
export interface StoreHook<State> {
  (): State;
  <Part>(select: (state: State) => Part): Part;
}

const whole = <State>(state: State): State => state;

export function hookOn<State>(storeOf: (session: Session) => StoreApi<State>): StoreHook<State> {
  return function useSessionStore<Part>(select = whole as (state: State) => Part) {
    return useStore(storeOf(useSession()), select);
  };
}

export const useWorkspace = hookOn((session) => session.workspace);
export const useSimulation = hookOn((session) => session.simulation);
export const useSelection = hookOn((session) => session.selection);
