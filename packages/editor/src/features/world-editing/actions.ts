import type { Point } from '@ethogram/core';
import type { GroundInfo, LayoutInfo } from '@ethogram/tools/view';
import { bare } from '../../kit/format.ts';
import { reportError } from '../../kit/toast.tsx';
import { whenChecked } from '../../simulation/checking.ts';
import { act, serviceOf } from '../../simulation/client.ts';
import { useSimulation } from '../../simulation/simulation-store.ts';
import { addEntry, removeEntryAt } from '../../workspace/list-text.ts';
import { editFile } from '../../workspace/transactions.ts';
import { fileAt, textOf, useWorkspace } from '../../workspace/workspace-store.ts';
import { paintTiles, removeObstacle, roundFor } from './layout-edits.ts';
import type { service } from './worker.ts';

export const layouts = serviceOf<typeof service>('world-editing');

let queue: Promise<unknown> = Promise.resolve();

/** Each edit waits until the world shows the one before, as it is worked out from what the world shows. */
function inTurn(edit: (layout: LayoutInfo, ground: GroundInfo) => unknown): Promise<unknown> {
  queue = queue
    .then(whenChecked)
    .then(() => layouts.survey())
    .then((survey) => survey && edit(survey.layout, survey.ground))
    .catch(reportError);
  return queue;
}

function change(label: string, where: { pack: string; file: string }, edit: (text: string) => string): void {
  const file = fileAt(where);
  if (!file || textOf(file) !== textOf(file, useWorkspace.getState().good))
    throw new Error(`The world does not show the last change to ${where.file}. Mend the errors first, or undo it.`);
  editFile(label, file, edit);
}

function placeOn(ground: GroundInfo, [x, y]: Point): Point {
  const tiled = ground.type === 'tiles';
  if (x < 0 || y < 0 || x >= ground.width || y >= ground.height) throw new Error('That place is outside the world.');
  return tiled ? [x, y] : [roundFor(ground, x), roundFor(ground, y)];
}

export const paint = (tiles: Point[], terrain: string) =>
  inTurn((layout, ground) =>
    change(`Paint ${terrain}`, layout.files.rows, (text) => paintTiles(text, ground, layout, tiles, terrain)),
  ).then(whenChecked);

export const placeObstacle = (at: Point, radius: number) =>
  inTurn(({ files }, ground) => {
    const entry = { at: placeOn(ground, at), radius: roundFor(ground, radius) || radius };
    change('Place an obstacle', files.obstacles, (text) => addEntry(text, ['space', 'obstacles'], entry));
  });

/** A bare id is enough for a species of the file's own pack, or for one whose name no other shares. */
function idFor(species: string, pack: string): string {
  const namesakes = useSimulation.getState().content!.species.filter(({ id }) => bare(id) === bare(species));
  return species.startsWith(`${pack}:`) || namesakes.length === 1 ? bare(species) : species;
}

/** The creature is dropped into the run first, which also shows that it can live there. */
export const placeSpawn = (species: string, place: Point) =>
  inTurn(async ({ files }, ground) => {
    const where = ground.type === 'none' ? {} : { at: placeOn(ground, place) };
    if (!(await act({ type: 'spawn', options: { species, ...where } }))) return;
    const entry = { species: idFor(species, files.spawn.pack), ...where };
    change(`Place a spawn of ${bare(species)}`, files.spawn, (text) => addEntry(text, ['spawn'], entry));
  });

/** The nearest spawn within `reach`, or else the obstacle that covers the place. */
export const erase = ([x, y]: Point, reach: number) =>
  inTurn(({ spawns, files }, ground) => {
    const gap = ({ at }: { at: Point }) => Math.hypot(at[0] - x, at[1] - y);
    const [spawn] = spawns.filter((it) => gap(it) <= reach).sort((a, b) => gap(a) - gap(b));
    const obstacle = ground.obstacles.findLast((it) => gap({ at: [it.x, it.y] }) <= it.radius);
    if (spawn) {
      const { written, species } = spawn;
      if (!written) throw new Error('That spawn is inherited. Erase it in the world that this one extends.');
      change(`Erase a spawn of ${bare(species)}`, written, (text) => removeEntryAt(text, written.offset));
    } else if (obstacle) change('Erase an obstacle', files.obstacles, (text) => removeObstacle(text, ground, obstacle));
  });
