import type { Session } from '../session/session.ts';
import { listCreatures } from '../simulation/simulation-state.ts';
import { useView } from './view-store.ts';

const idsOf = (session: Session, species: string | undefined) =>
  listCreatures(session.simulation.getState().frame, (other) => other === species).map(({ id }) => id);

function show(session: Session, id: number): void {
  session.selection.selectCreature(id);
  useView.of(session).setState({ following: true });
}

/** Its first creature, or the species alone if the world has none. */
export function pickSpecies(session: Session, species: string): void {
  const [first] = idsOf(session, species);
  session.selection.selectSpecies(species);
  if (first !== undefined) show(session, first);
}

export function selectNeighbor(session: Session, direction: 1 | -1): void {
  const { species, creature = 0 } = session.selection.getState();
  const ids = direction > 0 ? idsOf(session, species) : idsOf(session, species).toReversed();
  const next = ids.find((id) => (id - creature) * direction > 0) ?? ids[0];
  if (next !== undefined) show(session, next);
}
