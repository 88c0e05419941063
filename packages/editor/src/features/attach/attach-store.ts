import type { Data } from '@ethogram/core';
import type { GameMessage } from '@ethogram/tools/inspect';
import type { ChartInfo, FieldInfo } from '@ethogram/tools/view';
import { Hooks } from '../../kit/hooks.ts';
import { perSession, sessionStore } from '../../session/parts.ts';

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
  creature?: { species: string; fields: FieldInfo[]; params: Record<string, Data>; overridden: Record<string, string> };
}

export interface Game {
  census?: Census;
  /** By XState's `sessionId`. */
  actors: ReadonlyMap<string, Actor>;
}

export interface Watched {
  game: number;
  actor: string;
}

export const useAttach = sessionStore<{ games: ReadonlyMap<number, Game>; watched?: Watched }>(() => ({
  games: new Map(),
}));

export const actorOf = (creature: number): string => `creature-${creature}`;
export const creatureOf = (actor: string): number | null => Number(/^creature-(\d+)$/.exec(actor)?.[1]) || null;

/** Told of the watched actor's transitions. */
export const firingsOf = perSession(() => new Hooks<{ fired: [transitions: readonly number[]] }>());

export function useWatched() {
  const { games, watched } = useAttach();
  const game = watched && games.get(watched.game);
  return { games, watched, census: game?.census, actor: watched && game?.actors.get(watched.actor) };
}
