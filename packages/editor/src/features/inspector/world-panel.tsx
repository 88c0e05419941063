import { plural } from '../../kit/format.ts';
import { useSession, useSimulation } from '../../session/context.ts';
import { openTab } from '../../session/layout.ts';
import { pickSpecies } from '../../world/picking.ts';
import { SpeciesIcon } from '../../world/species-icon.tsx';
import { Fold } from './fold.tsx';
import { Parameters } from './parameters.tsx';
import { Variables } from './variables.tsx';

export function WorldPanel() {
  const session = useSession();
  const { content, world: id, frame, vars } = useSimulation();
  const world = content?.worlds.find((candidate) => candidate.id === id);
  if (!content || !world || !frame) return <p className="empty">No world is running.</p>;
  const counts = new Map<string, number>();
  for (const { species, count } of frame.figures) counts.set(species, (counts.get(species) ?? 0) + count);
  const show = (species: string) => {
    pickSpecies(session, species);
    openTab(session, 'creature');
  };
  return (
    <>
      <div className="section identity">
        <h2>{world.label}</h2>
        <span className="muted">{world.description}</span>
      </div>
      <Fold title={plural(frame.ids.length, 'creature')}>
        {content.species
          .filter((species) => counts.has(species.id))
          .map((species) => (
            <button key={species.id} className="row census" onClick={() => show(species.id)}>
              <SpeciesIcon look={species.look} />
              <span className="spacer truncate">{species.label}</span>
              <span className="numeric">{counts.get(species.id)!.toLocaleString('en')}</span>
            </button>
          ))}
      </Fold>
      {world.vars.length > 0 && (
        <Fold title="Variables">
          <Variables fields={world.vars} values={vars} />
        </Fold>
      )}
      <Parameters />
    </>
  );
}
