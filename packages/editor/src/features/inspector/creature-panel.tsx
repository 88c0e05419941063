import type { CreatureInfo, SpeciesInfo } from '@ethogram/tools/view';
import { FaultNote } from '../../fields/fault-note.tsx';
import { TaskList } from '../../fields/task-list.tsx';
import { bare, formatTime, formatValue } from '../../kit/format.ts';
import { useSelection, useSession, useSimulation } from '../../session/context.ts';
import { findSpecies } from '../../simulation/simulation-state.ts';
import { SpeciesIcon } from '../../world/species-icon.tsx';
import { Fold } from './fold.tsx';
import { Holdings } from './holdings.tsx';
import { Parameters } from './parameters.tsx';
import { Picker } from './picker.tsx';
import { Variables } from './variables.tsx';

function Identity({ creature, species }: { creature: CreatureInfo; species: SpeciesInfo }) {
  const session = useSession();
  const { tick, stepSeconds } = useSimulation();
  const { id, name, states, traits = [], fault, changedAt, key, height, turnEvery, paused } = creature;
  const fromGame = [
    key !== undefined && `Key ${JSON.stringify(key)}`,
    height && `At height ${height}`,
    turnEvery && `A turn every ${turnEvery} steps`,
    paused && 'Paused',
  ].filter(Boolean);
  return (
    <>
      <div className="row identity">
        <SpeciesIcon look={species.look} size={34} />
        <div className="spacer truncate">
          <h2 className="truncate" title={species.description}>
            {session.simulation.creatureLabel(id, species.id, name)}{' '}
            <span className="muted">{traits.map(bare).join(', ')}</span>
          </h2>
          <div className="row" role="group" aria-label="Current state">
            {states.map((state) => (
              <span key={state} className="chip tone-accent">
                {state}
              </span>
            ))}
            <span className="muted numeric">
              {states.length > 0 ? `for ${formatTime((tick - changedAt) * stepSeconds, stepSeconds)}` : 'No states'}
            </span>
          </div>
          {fromGame.length > 0 && <div className="muted truncate">{fromGame.join(' · ')}</div>}
        </div>
      </div>
      {fault && <FaultNote fault={fault} />}
    </>
  );
}

function Members({ members }: { members: NonNullable<CreatureInfo['members']> }) {
  return (
    <Fold title={`Members (${members.length})`} shut>
      {members.slice(0, 100).map(({ id, vars }) => (
        <div key={id} className="numeric muted">
          {formatValue(vars)}
        </div>
      ))}
    </Fold>
  );
}

export function CreaturePanel() {
  const selection = useSelection();
  const creature = useSimulation((state) => state.creature);
  const species = useSimulation((state) => findSpecies(state, creature?.species ?? selection.species));
  const absence =
    selection.creature === undefined
      ? 'Click a creature in the world to follow it.'
      : 'That creature is no longer in the world.';
  return (
    <>
      <div className="section stack">
        <Picker />
        {creature && species ? (
          <Identity creature={creature} species={species} />
        ) : (
          <span className="muted">{absence}</span>
        )}
      </div>
      {creature && species && Object.keys(creature.vars).length > 0 && (
        <Fold title="Variables">
          <Variables fields={species.vars} values={creature.vars} creature={creature} />
        </Fold>
      )}
      {creature && creature.tasks.length > 0 && (
        <Fold title="Tasks">
          <TaskList creature={creature.id} tasks={creature.tasks} />
        </Fold>
      )}
      {creature && <Holdings creature={creature} />}
      {creature?.members && <Members members={creature.members} />}
      {species && <Parameters subject={creature?.id ?? species.id} />}
    </>
  );
}
