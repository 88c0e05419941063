import type { SpeciesInfo } from '@ethogram/tools/view';
import type { Session } from '../session/session.ts';

/** The species that can live in the running world. */
export function residents(session: Session): SpeciesInfo[] {
  const { content, ground } = session.simulation.getState();
  return content?.species.filter(({ id }) => ground?.species.includes(id)) ?? [];
}

/** The one that was chosen or else the selected one, if it can live here. Otherwise the first that can. */
export function speciesToPlace(session: Session, chosen: string | undefined): SpeciesInfo | undefined {
  const all = residents(session);
  const find = (wanted: string | undefined) => all.find(({ id }) => id === wanted);
  return find(chosen) ?? find(session.selection.getState().species) ?? all[0];
}
