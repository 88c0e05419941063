import { ChevronLeft, ChevronRight } from 'lucide-react';
import { IconButton } from '../../kit/button.tsx';
import { Select } from '../../kit/select.tsx';
import { selectCreature, selectSpecies, useSelection } from '../../selection/selection-store.ts';
import { listCreatures, useSimulation } from '../../simulation/simulation-store.ts';
import { useView } from '../../world/view-store.ts';

const idsOf = (species: string | undefined) =>
  listCreatures(useSimulation.getState().frame, (other) => other === species).map(({ id }) => id);

function show(id: number): void {
  selectCreature(id);
  useView.setState({ following: true });
}

/** Its first creature, or the species alone if the world has none. */
export function pickSpecies(species: string): void {
  const [first] = idsOf(species);
  selectSpecies(species);
  if (first !== undefined) show(first);
}

export function selectNeighbor(direction: 1 | -1): void {
  const { species, creature = 0 } = useSelection.getState();
  const ids = direction > 0 ? idsOf(species) : idsOf(species).toReversed();
  const next = ids.find((id) => (id - creature) * direction > 0) ?? ids[0];
  if (next !== undefined) show(next);
}

export function Picker() {
  const species = useSelection((selection) => selection.species);
  const all = useSimulation((state) => state.content?.species) ?? [];
  const options = all.map(({ id, label }) => ({ value: id, label }));
  const known = all.some(({ id }) => id === species);
  return (
    <div className="row picker">
      <Select
        className="spacer"
        label="Species"
        value={known ? species! : ''}
        options={known ? options : [{ value: '', label: 'Choose a species' }, ...options]}
        onChange={pickSpecies}
      />
      <IconButton icon={ChevronLeft} label="Previous creature" hint="[" onClick={() => selectNeighbor(-1)} />
      <IconButton icon={ChevronRight} label="Next creature" hint="]" onClick={() => selectNeighbor(1)} />
    </div>
  );
}
