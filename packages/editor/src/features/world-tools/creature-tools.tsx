import type { Point } from '@ethogram/core';
import { CirclePlus, Eraser, MousePointer2 } from 'lucide-react';
import { Select } from '../../kit/select.tsx';
import { useSelection, useSession, useSimulation } from '../../session/context.ts';
import type { Tool } from '../../session/feature.ts';
import { serviceOf, sessionStore } from '../../session/parts.ts';
import type { Session } from '../../session/session.ts';
import { residents, speciesToPlace } from '../../world/residents.ts';
import { drawShape } from '../../world/shapes.ts';
import type { service } from './worker.ts';

const creaturesOf = serviceOf<typeof service>('world-tools');
const hasSpace = (session: Session) => session.simulation.getState().ground?.type !== 'none';
const remove = (session: Session, creature: number | undefined) =>
  creature !== undefined && void session.simulation.act({ type: 'remove', creature });

function dragCreature(session: Session, creature: number): ReturnType<NonNullable<Tool['drag']>> {
  const place = (at: Point) => session.controls.apply({ type: 'place', creature, at });
  const origin = creaturesOf(session).placeOf(creature);
  const goBack = async (refusal: unknown) => {
    session.reportError(refusal);
    const at = await origin;
    if (at) await session.simulation.act({ type: 'place', creature, at });
  };
  let busy = false;
  session.selection.selectCreature(creature);
  return {
    // It may pass over ground that it cannot stand on; only where it is let go matters enough to report.
    move({ at }) {
      if (busy) return;
      busy = true;
      const done = () => (busy = false);
      place(at).then(done, done);
    },
    end: ({ at }) => void place(at).catch(goBack),
  };
}

export const selectTool: Tool = {
  id: 'select',
  order: 0,
  label: 'Select and drag',
  icon: MousePointer2,
  click: (session, { creature }) => creature !== undefined && session.selection.selectCreature(creature),
  drag: (session, { creature }) =>
    creature !== undefined && hasSpace(session) ? dragCreature(session, creature) : undefined,
  key(session, key) {
    if (key === 'Delete') remove(session, session.simulation.getState().creature?.id);
    return key === 'Delete';
  },
};

export const removeTool: Tool = {
  id: 'remove',
  order: 11,
  label: 'Remove creatures',
  hint: 'Click a creature to take it out of this run.',
  icon: Eraser,
  click: (session, { creature }) => remove(session, creature),
};

const useDrop = sessionStore<{ species?: string }>(() => ({}));

const speciesToDrop = (session: Session) => speciesToPlace(session, useDrop.of(session).getState().species);

function DropOptions() {
  const session = useSession();
  useDrop();
  useSelection();
  useSimulation((state) => state.ground);
  return (
    <Select
      label="Species to drop in"
      value={speciesToDrop(session)?.id ?? ''}
      options={residents(session).map(({ id, label }) => ({ value: id, label }))}
      onChange={(species) => useDrop.of(session).setState({ species })}
    />
  );
}

export const dropTool: Tool = {
  id: 'drop',
  order: 10,
  label: 'Drop in creatures',
  hint: 'Click to add one to this run.',
  icon: CirclePlus,
  Options: DropOptions,
  click(session, { at }) {
    const species = speciesToDrop(session)?.id;
    if (species) void session.simulation.act({ type: 'spawn', options: { species, ...(hasSpace(session) && { at }) } });
  },
  draw(session, scene) {
    const look = speciesToDrop(session)?.look;
    if (!look || !scene.pointer) return;
    scene.context.globalAlpha = 0.6;
    scene.context.translate(...scene.toScreen(scene.pointer.at));
    drawShape(scene.context, { shape: 'ball', ...look }, 22);
  },
};
