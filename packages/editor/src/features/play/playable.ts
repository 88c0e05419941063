import type { Data, Point } from '@ethogram/core';
import type { EventInfo, SpeciesInfo } from '@ethogram/tools/view';
import { useSession, useSimulation } from '../../session/context.ts';
import type { Session } from '../../session/session.ts';
import { listCreatures } from '../../simulation/simulation-state.ts';

const isPlayable = (session: Session, species: string) =>
  session.simulation.speciesInfo(species)?.tags.includes('playable') ?? false;

export const useHasPlayer = () => {
  const session = useSession();
  return useSimulation(({ frame }) => frame?.figures.some((it) => isPlayable(session, it.species)) ?? false);
};

/** The selected creature if it is playable, or else the first that is. */
export function findPlayer(session: Session) {
  const players = listCreatures(session.simulation.getState().frame, (species) => isPlayable(session, species));
  return players.find(({ id }) => id === session.selection.getState().creature) ?? players[0];
}

/** The event that takes a place and nothing else. */
export const walkEventOf = ({ events }: SpeciesInfo): EventInfo | undefined =>
  events.find(({ fields }) => fields.length === 1 && ['tile', 'vector'].includes(fields[0]!.type));

/** In a paused world it also takes a step, so that the game can be played turn by turn. */
export async function perform(
  session: Session,
  creature: number,
  event: string,
  data: Record<string, Data>,
): Promise<void> {
  const sent = await session.simulation.act({ type: 'send', creature, event, data });
  if (sent && !session.simulation.getState().running) await session.controls.step();
}

export function walkTo(session: Session, at: Point): void {
  const player = findPlayer(session);
  if (!player) return;
  const event = walkEventOf(session.simulation.speciesInfo(player.species)!);
  if (event) void perform(session, player.id, event.name, { [event.fields[0]!.name]: [...at] });
  else void session.simulation.act({ type: 'place', creature: player.id, at });
}
