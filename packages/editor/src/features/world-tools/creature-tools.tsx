import type { Point } from '@ethogram/core';
import { CirclePlus, Eraser, MousePointer2 } from 'lucide-react';
import { create } from 'zustand';
import { Select } from '../../kit/select.tsx';
import { reportError } from '../../kit/toast.tsx';
import { selectCreature, useSelection } from '../../selection/selection-store.ts';
import { act, simulation } from '../../simulation/client.ts';
import { speciesInfo, useSimulation } from '../../simulation/simulation-store.ts';
import type { Tool } from '../../world/scene.ts';
import { drawShape } from '../../world/shapes.ts';

const hasSpace = () => useSimulation.getState().ground?.type !== 'none';
const remove = (creature: number | undefined) => creature !== undefined && void act({ type: 'remove', creature });

function dragCreature(creature: number): ReturnType<NonNullable<Tool['drag']>> {
  const place = (at: Point) => simulation.apply({ type: 'place', creature, at });
  let busy = false;
  selectCreature(creature);
  return {
    // It may pass over ground that it cannot stand on; only where it is let go matters enough to report.
    move({ at }) {
      if (busy) return;
      busy = true;
      const done = () => (busy = false);
      place(at).then(done, done);
    },
    end: ({ at }) => void place(at).catch(reportError),
  };
}

export const selectTool: Tool = {
  id: 'select',
  order: 0,
  label: 'Select and drag',
  icon: MousePointer2,
  click: ({ creature }) => creature !== undefined && selectCreature(creature),
  drag: ({ creature }) => (creature !== undefined && hasSpace() ? dragCreature(creature) : undefined),
  key(key) {
    if (key === 'Delete') remove(useSimulation.getState().creature?.id);
    return key === 'Delete';
  },
};

export const removeTool: Tool = {
  id: 'remove',
  order: 11,
  label: 'Remove creatures',
  hint: 'Click a creature to take it out of this run.',
  icon: Eraser,
  click: ({ creature }) => remove(creature),
};

const useDrop = create<{ species?: string }>(() => ({}));

function speciesToDrop() {
  const chosen = speciesInfo(useDrop.getState().species) ?? speciesInfo(useSelection.getState().species);
  return chosen ?? useSimulation.getState().content?.species[0];
}

function DropOptions() {
  useDrop();
  useSelection();
  const all = useSimulation((state) => state.content?.species) ?? [];
  return (
    <Select
      label="Species to drop in"
      value={speciesToDrop()?.id ?? ''}
      options={all.map(({ id, label }) => ({ value: id, label }))}
      onChange={(species) => useDrop.setState({ species })}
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
  click({ at }) {
    const species = speciesToDrop()?.id;
    if (species) void act({ type: 'spawn', options: { species, ...(hasSpace() && { at }) } });
  },
  draw(scene) {
    const look = speciesToDrop()?.look;
    if (!look || !scene.pointer) return;
    scene.context.globalAlpha = 0.6;
    scene.context.translate(...scene.toScreen(scene.pointer.at));
    drawShape(scene.context, { shape: 'ball', ...look }, 22);
  },
};
