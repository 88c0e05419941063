import type { World } from '@ethogram/core';
import { spawnInfo, spawnsFor, startersOf, type SpawnInfo } from '@ethogram/tools/view';
import { messageOf } from '../../kit/messages.ts';
import type { WorldHost } from '../../worker/host.ts';

/** An entry of `spawn`, with the ids of the creatures that came from it. */
type Brood = SpawnInfo & { ids: number[] };

const samePlace = (a: SpawnInfo, b: SpawnInfo) => a.distinct && b.distinct && String(a.at) === String(b.at);
const sameSpecies = (a: SpawnInfo, b: SpawnInfo) => a.species === b.species;
const sameEntry = (a: SpawnInfo, b: SpawnInfo) =>
  sameSpecies(a, b) && a.distinct === b.distinct && String(a.at) === String(b.at);

/** Whether an entry names its species by a new id, and not another species. `world` has taken the edit. */
function isRenamed(world: World, { species, ids }: Brood, entry: SpawnInfo): boolean {
  if (ids.length === 0) return !world.content.species.includes(species);
  return ids.every((id) => world.get(id)?.species === entry.species);
}

/** What each entry was before an edit, by the surest test first. */
function match(entries: SpawnInfo[], before: Brood[], tests: ((old: Brood, entry: SpawnInfo) => boolean)[]) {
  const gone = new Set(before);
  const formers: (Brood | undefined)[] = [];
  for (const test of tests) {
    entries.forEach((entry, index) => {
      formers[index] ??= [...gone].find((old) => test(old, entry));
      gone.delete(formers[index]!);
    });
  }
  return { broods: entries.map((entry, index) => ({ ...entry, ids: formers[index]?.ids ?? [] })), formers, gone };
}

/** Gives the run the creatures of a spawn that an edit, an undo or a redo adds, and takes those of one that it removes. */
export function followSpawns(host: WorldHost): void {
  /** From which step on each held, since the run can be rewound. */
  let history: { tick: number; broods: Brood[] }[] = [];
  let run: Pick<World, 'id' | 'seed'> | undefined;
  let beforeEdit: Brood[] | undefined;

  function spawn(world: World, index: number): number[] {
    const ids: number[] = [];
    try {
      for (const options of spawnsFor(world, index)) ids.push(host.apply({ type: 'spawn', options }).spawned!);
    } catch (error) {
      host.post('world-editing.left-out', messageOf(error));
    }
    return ids;
  }

  function broodsIn(world: World): Brood[] {
    const { broods = [] } = history.findLast(({ tick }) => tick <= world.tick) ?? {};
    return match(spawnInfo(world), broods, [sameEntry]).broods;
  }

  host.entryOf = (creature) => {
    const index = broodsIn(host.world!).findIndex(({ ids }) => ids.includes(creature));
    return index < 0 ? undefined : index;
  };
  host.on('start', (world) => {
    const starters = startersOf(world);
    run = { id: world.id, seed: world.seed };
    history = [{ tick: 0, broods: spawnInfo(world).map((entry, index) => ({ ...entry, ids: starters[index]! })) }];
  });
  host.on('world', (world) => {
    beforeEdit = undefined;
    if (world?.id !== run?.id || world?.seed !== run?.seed) history = [];
    run = world && { id: world.id, seed: world.seed };
  });
  host.on('beforeInput', ({ type }, world) => {
    history = history.filter(({ tick }) => tick <= world.tick);
    if (type !== 'reload' || beforeEdit) return;
    beforeEdit = broodsIn(world).map((brood) => ({ ...brood, ids: brood.ids.filter((id) => world.get(id)) }));
  });
  host.on('reloaded', () => {
    const world = host.world!;
    if (!beforeEdit) return;
    const { broods, formers, gone } = match(spawnInfo(world), beforeEdit, [
      sameEntry,
      (old, entry) => samePlace(old, entry) && isRenamed(world, old, entry),
      sameSpecies,
      (old, entry) => !old.distinct && !entry.distinct && isRenamed(world, old, entry),
    ]);
    beforeEdit = undefined;
    for (const creature of [...gone].flatMap(({ ids }) => ids))
      if (world.get(creature)) host.apply({ type: 'remove', creature });
    broods.forEach((brood, index) => {
      if (brood.distinct && !formers[index]) brood.ids = spawn(world, index);
    });
    const waiting = broods.flatMap(({ distinct, species }, index) => (distinct || formers[index] ? [] : species));
    if (waiting.length > 0) host.post('world-editing.waiting', [...new Set(waiting)]);
    history = [...history.filter(({ tick }) => tick < world.tick), { tick: world.tick, broods }];
  });
}
