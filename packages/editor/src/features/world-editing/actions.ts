import type { Point } from '@ethogram/core';
import type { GroundInfo, LayoutInfo } from '@ethogram/tools/view';
import { bare } from '../../kit/format.ts';
import { Queue } from '../../kit/queue.ts';
import { perSession, serviceOf } from '../../session/parts.ts';
import type { Session } from '../../session/session.ts';
import { addEntry, removeEntryAt } from '../../workspace/list-text.ts';
import { paintTiles, removeObstacle, roundFor } from './layout-edits.ts';
import type { service } from './worker.ts';

export const layoutsOf = serviceOf<typeof service>('world-editing');

const queueOf = perSession(() => new Queue());

/** Each edit waits until the world shows the one before, as it is worked out from what the world shows. */
function inTurn(session: Session, edit: (layout: LayoutInfo, ground: GroundInfo) => unknown): Promise<unknown> {
  const task = async () => {
    await session.checker.whenChecked();
    const survey = await layoutsOf(session).survey();
    return survey && edit(survey.layout, survey.ground);
  };
  return queueOf(session).run(task).catch(session.reportError);
}

function change(
  session: Session,
  label: string,
  where: { pack: string; file: string },
  edit: (text: string) => string,
): void {
  const file = session.workspace.fileAt(where);
  if (!file || session.workspace.textOf(file) !== session.workspace.textOf(file, session.workspace.getState().good))
    throw new Error(`The world does not show the last change to ${where.file}. Mend the errors first, or undo it.`);
  session.workspace.editFile(label, file, edit);
}

function placeOn(ground: GroundInfo, [x, y]: Point): Point {
  const tiled = ground.type === 'tiles';
  if (x < 0 || y < 0 || x >= ground.width || y >= ground.height) throw new Error('That place is outside the world.');
  return tiled ? [x, y] : [roundFor(ground, x), roundFor(ground, y)];
}

export const paint = (session: Session, tiles: Point[], terrain: string) =>
  inTurn(session, (layout, ground) =>
    change(session, `Paint ${terrain}`, layout.files.rows, (text) => paintTiles(text, ground, layout, tiles, terrain)),
  ).then(() => session.checker.whenChecked());

export const placeObstacle = (session: Session, at: Point, radius: number) =>
  inTurn(session, ({ files }, ground) => {
    const entry = { at: placeOn(ground, at), radius: roundFor(ground, radius) || radius };
    change(session, 'Place an obstacle', files.obstacles, (text) => addEntry(text, ['space', 'obstacles'], entry));
  });

/** A bare id is enough for a species of the file's own pack, or for one whose name no other shares. */
function idFor(session: Session, species: string, pack: string): string {
  const namesakes = session.simulation.getState().content!.species.filter(({ id }) => bare(id) === bare(species));
  return species.startsWith(`${pack}:`) || namesakes.length === 1 ? bare(species) : species;
}

/** The creature is dropped into the run first, which also shows that it can live there. */
export const placeSpawn = (session: Session, species: string, place: Point) =>
  inTurn(session, async ({ files }, ground) => {
    const where = ground.type === 'none' ? {} : { at: placeOn(ground, place) };
    if (!(await session.simulation.act({ type: 'spawn', options: { species, ...where } }))) return;
    const entry = { species: idFor(session, species, files.spawn.pack), ...where };
    change(session, `Place a spawn of ${bare(species)}`, files.spawn, (text) => addEntry(text, ['spawn'], entry));
  });

/** The nearest spawn within `reach`, or else the obstacle that covers the place. */
export const erase = (session: Session, [x, y]: Point, reach: number) =>
  inTurn(session, ({ spawns, files }, ground) => {
    const gap = ({ at }: { at: Point }) => Math.hypot(at[0] - x, at[1] - y);
    const [spawn] = spawns.filter((it) => gap(it) <= reach).sort((a, b) => gap(a) - gap(b));
    const obstacle = ground.obstacles.findLast((it) => gap({ at: [it.x, it.y] }) <= it.radius);
    if (spawn) {
      const { written, species } = spawn;
      if (!written) throw new Error('That spawn is inherited. Erase it in the world that this one extends.');
      change(session, `Erase a spawn of ${bare(species)}`, written, (text) => removeEntryAt(text, written.offset));
    } else if (obstacle)
      change(session, 'Erase an obstacle', files.obstacles, (text) => removeObstacle(text, ground, obstacle));
  });
