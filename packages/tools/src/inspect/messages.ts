import type { Data } from '#core';
import type { ChartInfo } from '../view/chart-info.ts';
import type { FieldInfo } from '../view/field-info.ts';
import type { OverrideInfo } from '../view/override-info.ts';

/** What a game sends. The `@xstate` types are those of `@statelyai/inspect`; a creature's also carry `ethogram`. */
export type GameMessage =
  | {
      type: 'ethogram.world';
      name: string;
      tick: number;
      /** For each species: how many there are, how many in each leaf state, and the first few. */
      species: {
        id: string;
        count: number;
        states: Record<string, number>;
        creatures: { id: number; name?: string }[];
      }[];
      /** The creature that each editor watches. */
      watchers: Record<string, number>;
      overrides?: OverrideInfo[];
    }
  | { type: 'ethogram.refused'; message: string }
  | {
      type: '@xstate.actor';
      sessionId: string;
      name?: string;
      definition?: string;
      snapshot?: Snapshot;
      ethogram?: { species: string; chart: ChartInfo; params: FieldInfo[] };
    }
  | { type: '@xstate.event'; sessionId: string; event: { type: string } }
  | {
      type: '@xstate.snapshot';
      sessionId: string;
      snapshot: Snapshot;
      event?: { type: string };
      ethogram?: {
        fired: number[];
        params: Record<string, Data>;
        /** The target of the override of each parameter that has one. */
        overridden?: Record<string, string>;
      };
    };

interface Snapshot {
  status?: string;
  value?: unknown;
  context?: unknown;
}

/** What a game is sent. */
export type EditorMessage =
  | { type: 'ethogram.editors'; count: number }
  | { type: 'ethogram.watch'; watcher: string; creature: number | null }
  | { type: 'ethogram.set'; species: string; name: string; value: Data }
  | { type: 'ethogram.lift'; target: string; name: string };
