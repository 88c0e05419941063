import type { Point } from '@ethogram/core';
import type { GroundInfo, LayoutInfo } from '@ethogram/tools/view';
import { sessionStore } from '../../session/parts.ts';
import type { Session } from '../../session/session.ts';
import { speciesToPlace } from '../../world/residents.ts';

export type Mode = 'paint' | 'obstacle' | 'spawn' | 'erase';

export const MODES: Record<GroundInfo['type'], Mode[]> = {
  tiles: ['paint', 'spawn', 'erase'],
  plane: ['obstacle', 'spawn', 'erase'],
  none: ['spawn'],
};

interface Brush {
  mode?: Mode;
  terrain?: string;
  species?: string;
  spawns: LayoutInfo['spawns'];
  /** What is being drawn and is not yet in the file. */
  stroke: Point[];
  circle?: { at: Point; radius: number };
}

export const useBrush = sessionStore<Brush>(() => ({ spawns: [], stroke: [] }));

/** The designer's choices, where they fit the world that is running. */
export function settings(session: Session) {
  const { mode, terrain, species } = useBrush.of(session).getState();
  const { ground } = session.simulation.getState();
  const modes = MODES[ground?.type ?? 'none'];
  return {
    mode: modes.find((each) => each === mode) ?? modes[0]!,
    terrain: ground?.terrains.find(({ name }) => name === terrain) ?? ground?.terrains[0],
    species: speciesToPlace(session, species),
    radius: ground ? Math.min(ground.width, ground.height) / 16 : 1,
  };
}

/** The tiles after `from` on the way to `to`, so that a quick stroke leaves no gaps. */
export function tilesBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const along = (axis: 0 | 1, step: number) => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  return Array.from({ length: steps }, (_, i) => [along(0, i + 1), along(1, i + 1)]);
}
