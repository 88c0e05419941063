import type { LayoutInfo, Location } from '@ethogram/tools/view';
import { Circle, Eraser, MapPin, Paintbrush } from 'lucide-react';
import { useEffect } from 'react';
import { IconButton } from '../../kit/button.tsx';
import { listOf } from '../../kit/format.ts';
import { Select } from '../../kit/select.tsx';
import { useSession, useSimulation } from '../../session/context.ts';
import { useQuery } from '../../session/use-query.ts';
import { residents } from '../../world/residents.ts';
import { layoutsOf } from './actions.ts';
import { MODES, settings, useBrush, type Mode } from './brush.ts';
import { isRandom } from './obstacle-edits.ts';

const ABOUT = {
  paint: { icon: Paintbrush, label: 'Paint terrain', hint: 'Drag over tiles.' },
  obstacle: { icon: Circle, label: 'Place ponds and other obstacles', hint: 'Click, or drag out a pond or obstacle.' },
  spawn: { icon: MapPin, label: 'Place spawns', hint: 'Click where one starts.' },
  erase: { icon: Eraser, label: 'Erase spawns and obstacles', hint: 'Click a spawn or an obstacle.' },
};

/** The files that a click may change. */
function filesFor(mode: Mode, { files, spawns, obstacles }: LayoutInfo): Location[] {
  if (mode === 'paint') return [files.rows];
  if (mode === 'obstacle') return [files.obstacles];
  if (mode === 'spawn') return obstacles.some(isRandom) ? [files.spawn, files.obstacles] : [files.spawn];
  return [...spawns.flatMap(({ written }) => written ?? []), ...(obstacles.length > 0 ? [files.obstacles] : [])];
}

function Destination({ files }: { files: Location[] }) {
  const { simulation } = useSession();
  const mods = [...new Set(files.filter((file) => simulation.inMod(file)).map(({ pack }) => pack))];
  if (mods.length === 0) return null;
  return (
    <span className="chip tone-warning" title={listOf([...new Set(files.map((file) => simulation.fileLabel(file)))])}>
      {files.every(({ pack }) => pack === mods[0]) ? 'Writes' : 'Partly writes'} to the {mods[1] ? 'mods' : 'mod'}{' '}
      {listOf(mods)}
    </span>
  );
}

export function Options() {
  const session = useSession();
  useBrush();
  const ground = useSimulation((state) => state.ground);
  const survey = useQuery(() => layoutsOf(session).survey(), [ground]);
  useEffect(() => useBrush.of(session).setState({ spawns: survey?.layout.spawns ?? [] }), [session, survey]);
  if (!ground) return null;
  const { mode, terrain, species } = settings(session);
  return (
    <>
      <span className="row" style={{ gap: 2 }}>
        {MODES[ground.type].map((each) => (
          <IconButton
            key={each}
            icon={ABOUT[each].icon}
            label={ABOUT[each].label}
            aria-pressed={each === mode}
            onClick={() => useBrush.of(session).setState({ mode: each })}
          />
        ))}
      </span>
      {mode === 'paint' && terrain && (
        <Select
          label="Terrain"
          style={{ borderLeft: `14px solid ${terrain.color}` }}
          value={terrain.name}
          options={ground.terrains.map(({ name }) => name)}
          onChange={(name) => useBrush.of(session).setState({ terrain: name })}
        />
      )}
      {mode === 'spawn' && species && (
        <Select
          label="Species to spawn"
          value={species.id}
          options={residents(session).map(({ id, label }) => ({ value: id, label }))}
          onChange={(id) => useBrush.of(session).setState({ species: id })}
        />
      )}
      {survey && <Destination files={filesFor(mode, survey.layout)} />}
      <span className="muted">
        {ABOUT[mode].hint}{' '}
        {mode === 'paint' && survey && !survey.layout.rows && 'The map then stops following the seed.'}
        {survey?.layout.obstacles.some(isRandom) && 'The random obstacles then stay where they are.'}
      </span>
    </>
  );
}
