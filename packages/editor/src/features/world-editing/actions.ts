import type { Point } from '@ethogram/core';
import type { FileChange } from '@ethogram/tools/authoring';
import type { GroundInfo, LayoutInfo, Location } from '@ethogram/tools/view';
import { bare, plural } from '../../kit/format.ts';
import { Queue } from '../../kit/queue.ts';
import { perSession, serviceOf } from '../../session/parts.ts';
import type { Session } from '../../session/session.ts';
import { addEntry, removeEntryAt } from '../../workspace/list-text.ts';
import { paintTiles, roundFor } from './layout-edits.ts';
import { addObstacle, fixObstacles, isRandom } from './obstacle-edits.ts';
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

type Edit = [where: Location, edit: (text: string) => string];

/** The file and its text, if that is the text which the world runs. */
function shownFile({ workspace }: Session, where: { pack: string; file: string }) {
  const file = workspace.fileAt(where);
  const text = file && workspace.textOf(file);
  if (!file || text === undefined || text !== workspace.textOf(file, workspace.getState().good))
    throw new Error(`The world does not show the last change to ${where.file}. Mend the errors first, or undo it.`);
  return { file, text };
}

/** Makes the edits as one step of undo, unless they would make an error anywhere. */
async function change(session: Session, label: string, ...edits: Edit[]): Promise<void> {
  const changes = new Map<string, FileChange & { text: string; before: string }>();
  for (const [where, edit] of edits) {
    const key = `${where.pack}/${where.file}`;
    const before = shownFile(session, where).text;
    const text = edit(changes.get(key)?.text ?? before);
    if (text !== before) changes.set(key, { pack: where.pack, path: where.file, text, before });
  }
  if (changes.size === 0) return;
  const findings = await layoutsOf(session).tryOut([...changes.values()]);
  const error = findings.find(({ severity }) => severity === 'error');
  if (error)
    throw new Error(`${label}: not done, as it would break ${error.file} in "${error.pack}". ${error.message}`);
  const files = Array.from(changes.values(), ({ pack, path, text, before }) => {
    const shown = shownFile(session, { pack, file: path });
    if (shown.text !== before) throw new Error(`${label}: not done, as ${path} has just changed.`);
    return { ...shown.file, text };
  });
  const [mod = ''] = [...changes.values()].flatMap((file) => session.simulation.inMod(file) || []);
  session.workspace.transact(label + mod, files);
  if (findings[0]) session.toast(`${findings[0].file} now has a warning: ${findings[0].message}`);
}

function placeOn(ground: GroundInfo, [x, y]: Point): Point {
  const tiled = ground.type === 'tiles';
  if (x < 0 || y < 0 || x >= ground.width || y >= ground.height) throw new Error('That place is outside the world.');
  return tiled ? [x, y] : [roundFor(ground, x), roundFor(ground, y)];
}

const gapTo = ([x, y]: Point, at: Point) => Math.hypot(at[0] - x, at[1] - y);
const obstacleAt = ({ obstacles }: GroundInfo, at: Point) =>
  obstacles.findLast(({ x, y, radius }) => gapTo([x, y], at) <= radius);

const fixingObstacles = (ground: GroundInfo, layout: LayoutInfo): Edit[] =>
  layout.obstacles.some(isRandom) ? [[layout.files.obstacles, (text) => fixObstacles(text, ground, layout)]] : [];

/** Terrain that nobody can stand on spares the tiles where the world puts a creature. */
export const paint = (session: Session, tiles: Point[], terrain: string) =>
  inTurn(session, async (layout, ground) => {
    const blocks = ground.terrains.some(({ name, passable }) => name === terrain && !passable);
    const reserved = new Set(blocks ? layout.reserved.map(String) : []);
    const free = tiles.filter((tile) => !reserved.has(String(tile)));
    await change(session, `Paint ${terrain}`, [
      layout.files.rows,
      (text) => paintTiles(text, ground, layout, free, terrain),
    ]);
    const spared = new Set(tiles.map(String).filter((tile) => reserved.has(tile))).size;
    if (spared > 0)
      session.toast(
        `Spared ${plural(spared, 'tile')} where the world places a creature: nobody can stand on ${terrain}.`,
      );
  }).then(() => session.checker.whenChecked());

export const placeObstacle = (session: Session, at: Point, radius: number) =>
  inTurn(session, (layout, ground) => {
    const entry = { at: placeOn(ground, at), radius: roundFor(ground, radius) || radius };
    return change(session, 'Place an obstacle', [
      layout.files.obstacles,
      (text) => addObstacle(text, ground, layout, entry),
    ]);
  });

/** A bare id is enough for a species of the file's own pack, or for one whose name no other shares. */
function idFor(session: Session, species: string, pack: string): string {
  const namesakes = session.simulation.getState().content!.species.filter(({ id }) => bare(id) === bare(species));
  return species.startsWith(`${pack}:`) || namesakes.length === 1 ? bare(species) : species;
}

function standingPlace(ground: GroundInfo, place: Point): Point {
  const at = placeOn(ground, place);
  const terrain = ground.terrains[ground.tiles[at[1] * ground.width + at[0]] ?? -1];
  if (terrain?.passable === false) throw new Error(`Nobody can start on ${terrain.name}.`);
  if (obstacleAt(ground, at)) throw new Error('Nobody can start inside an obstacle.');
  return at;
}

export const placeSpawn = (session: Session, species: string, place: Point) =>
  inTurn(session, (layout, ground) => {
    const file = layout.files.spawn;
    const where = ground.type === 'none' ? {} : { at: standingPlace(ground, place) };
    const entry = { species: idFor(session, species, file.pack), ...where };
    const add: Edit = [file, (text) => addEntry(text, ['spawn'], entry)];
    return change(session, `Place a spawn of ${bare(species)}`, add, ...fixingObstacles(ground, layout));
  });

/** The nearest spawn within `reach`, or else the obstacle that covers the place. */
export const erase = (session: Session, place: Point, reach: number) =>
  inTurn(session, async (layout, ground) => {
    const gap = ({ at }: { at: Point }) => gapTo(at, place);
    const [spawn] = layout.spawns.filter((it) => gap(it) <= reach).sort((a, b) => gap(a) - gap(b));
    const obstacle = obstacleAt(ground, place);
    if (spawn) {
      const { written, species } = spawn;
      if (!written) throw new Error('That spawn is inherited. Erase it in the world that this one extends.');
      // It goes first, while its offset holds.
      const remove: Edit = [written, (text) => removeEntryAt(text, written.offset)];
      await change(session, `Erase a spawn of ${bare(species)}`, remove, ...fixingObstacles(ground, layout));
    } else if (obstacle) {
      const remove: Edit = [layout.files.obstacles, (text) => fixObstacles(text, ground, layout, obstacle)];
      await change(session, 'Erase an obstacle', remove);
    }
  });
