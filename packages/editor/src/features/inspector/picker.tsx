import { ChevronLeft, ChevronRight } from 'lucide-react';
import { IconButton } from '../../kit/button.tsx';
import { Select } from '../../kit/select.tsx';
import { useSelection, useSession, useSimulation } from '../../session/context.ts';
import { pickSpecies, selectNeighbor } from '../../world/picking.ts';

export function Picker() {
  const session = useSession();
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
        onChange={(species) => pickSpecies(session, species)}
      />
      <IconButton icon={ChevronLeft} label="Previous creature" hint="[" onClick={() => selectNeighbor(session, -1)} />
      <IconButton icon={ChevronRight} label="Next creature" hint="]" onClick={() => selectNeighbor(session, 1)} />
    </div>
  );
}
