import type { Data, Point } from '@ethogram/core';
import type { EventInfo, SpeciesInfo } from '@ethogram/tools/view';
import { useSelection } from '../../selection/selection-store.ts';
import { act, simulation } from '../../simulation/client.ts';
import { listCreatures, speciesInfo, useSimulation } from '../../simulation/simulation-store.ts';

const isPlayable = (species: string) => speciesInfo(species)?.tags.includes('playable') ?? false;

export const useHasPlayer = () =>
  useSimulation(({ frame }) => frame?.figures.some((it) => isPlayable(it.species)) ?? false);

/** The selected creature if it is playable, or else the first that is. */
export function findPlayer() {
  const players = listCreatures(useSimulation.getState().frame, isPlayable);
  return players.find(({ id }) => id === useSelection.getState().creature) ?? players[0];
}

/** The event that takes a place and nothing else. */
export const walkEventOf = ({ events }: SpeciesInfo): EventInfo | undefined =>
  events.find(({ fields }) => fields.length === 1 && ['tile', 'vector'].includes(fields[0]!.type));

/** In a paused world it also takes a step, so that the game can be played turn by turn. */
export async function perform(creature: number, event: string, data: Record<string, Data>): Promise<void> {
  const sent = await act({ type: 'send', creature, event, data });
  if (sent && !useSimulation.getState().running) await simulation.step();
}

export function walkTo(at: Point): void {
  const player = findPlayer();
  if (!player) return;
  const event = walkEventOf(speciesInfo(player.species)!);
  if (event) void perform(player.id, event.name, { [event.fields[0]!.name]: [...at] });
  else void act({ type: 'place', creature: player.id, at });
}
