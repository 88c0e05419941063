import type { Data } from '@ethogram/core';
import type { GameMessage } from '@ethogram/tools/inspect';
import type { ChartInfo, FieldInfo } from '@ethogram/tools/view';
import { create } from 'zustand';

export type Census = GameMessage & { type: 'ethogram.world' };

/** A watched creature, or any XState actor. */
export interface Actor {
  name: string;
  chart: ChartInfo;
  /** The states, by index, that arrived with some part left out. */
  cut: number[];
  active: string[];
  status: string;
  context: unknown;
  events: string[];
  creature?: { species: string; fields: FieldInfo[]; params: Record<string, Data> };
}

export interface Game {
  census?: Census;
  /** By session. */
  actors: ReadonlyMap<string, Actor>;
}

export interface Watched {
  game: number;
  session: string;
}

export const useAttach = create<{ games: ReadonlyMap<number, Game>; watched?: Watched }>(() => ({ games: new Map() }));

export const sessionOf = (creature: number): string => `creature-${creature}`;
export const creatureOf = (session: string): number | null => Number(/^creature-(\d+)$/.exec(session)?.[1]) || null;

/** Told of the watched actor's transitions. */
export const flashes = new Set<(transitions: number[]) => void>();

export function onFired(flash: (transitions: number[]) => void): () => void {
  flashes.add(flash);
  return () => flashes.delete(flash);
}

export function useWatched() {
  const { games, watched } = useAttach();
  const game = watched && games.get(watched.game);
  return { games, watched, census: game?.census, actor: watched && game?.actors.get(watched.session) };
}
