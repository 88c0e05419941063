import { checkPacks, type Change, type Content, type GameWord, type Limits, type PackFiles } from '@ethogram/core';
import { listScenarios } from '@ethogram/tools/balance';
import { chartInfo, groundInfo, type Input } from '@ethogram/tools/view';
import { packFiles } from '../workspace/packs.ts';
import type { WorldHost } from './host.ts';
import { paramControls } from './params.ts';
import { reload } from './reload.ts';
import { salvage, type Salvage } from './salvage.ts';
import { runningChart } from './running-chart.ts';

/** The world to run, by full or bare id. */
export interface Choice {
  world?: string;
  seed?: number;
}

/** The recording of a failed scenario runs that scenario's own world, which `worlds` does not list. */
const hasWorld = (content: Content, world: string): boolean =>
  content.worlds.includes(world) || listScenarios(content).some(({ id }) => id.replace(':', ':scenarios/') === world);

/** What the page can ask of the host. */
export function createControls(host: WorldHost) {
  let choice: Choice = {};
  /** Whether files are held back for their errors. */
  let isPartial = false;
  let began: { id: string; seed: number; empty: boolean } | undefined;
  host.on('start', (world) => (began = { id: world.id, seed: world.seed, empty: world.creatures().length === 0 }));

  function start(): void {
    const { worlds, packs } = host.content!;
    // A pack that builds on others comes after them, and is the one being worked on.
    const own = packs.flatMap(({ id }) => worlds.find((world) => world.startsWith(`${id}:`)) ?? []).at(-1);
    const chosen = worlds.findLast((world) => world === choice.world || world.endsWith(`:${choice.world}`));
    // The chosen world may be one that an error keeps out. It starts once that is mended.
    const id = chosen ?? (isPartial && choice.world ? undefined : own);
    if (id) host.start(id, choice.seed);
    else host.replaceWorld(undefined);
  }

  function take(content: Content, packs: PackFiles[]): Change[] {
    host.setContent(content, packs);
    const { world } = host;
    // A world that began empty and still is has nothing to lose, and starting afresh brings its first spawns in.
    const barren = began?.empty && world?.creatures().length === 0;
    if (world && hasWorld(content, world.id) && !barren) return reload(host);
    start();
    return [];
  }

  return {
    ...paramControls(host),
    /** Content that passes reaches the running world; content that does not changes nothing. */
    check(packs: PackFiles[], words: GameWord[], limits?: Partial<Limits>) {
      host.options = { words, limits };
      const { content, diagnostics } = checkPacks(packs, host.options);
      isPartial = !content;
      return { passed: content !== undefined, diagnostics, changes: content ? take(content, packs) : [] };
    },
    /** After a check that failed, runs all that does not need the files at fault. Gives nothing if it finds no way to. */
    salvage(given: Salvage) {
      const found = salvage(given, {
        check: (packs) => checkPacks(packs, host.options),
        keepsWorld: (content) => !host.world || hasWorld(content, host.world.id),
      });
      if (!found) return undefined;
      return { standIns: found.standIns, changes: found.content ? take(found.content, packFiles(found.packs)) : [] };
    },
    /** Starts afresh. Without a choice, with the same world and seed; from a scenario's, with the one before. */
    restart(next?: Choice): void {
      const { world, content } = host;
      if (next) choice = next;
      else if (world && content?.worlds.includes(world.id)) {
        const isRecorded = world.id !== began?.id || world.seed !== began.seed;
        choice = { world: world.id, seed: isRecorded ? world.seed : choice.seed };
      }
      if (content) start();
    },
    play: () => host.play(),
    pause: () => host.pause(),
    step(count = 1): void {
      host.pause();
      host.step(count);
    },
    setSpeed(speed: number): void {
      host.speed = speed;
      host.changed();
    },
    apply: (input: Input) => host.apply(input),

    select(creature: number | undefined): void {
      host.selected = creature;
      host.changed();
    },
    /** The creature to show first: the world's `focus`, else one with the most states. */
    focus(): { id: number; species: string } | undefined {
      const { world } = host;
      if (!world) return undefined;
      const { focus } = groundInfo(world).look;
      const all = world.creatures();
      const chosen = all.find(({ name, species }) => focus && [name, species, species.split(':')[1]].includes(focus));
      if (chosen) return { id: chosen.id, species: chosen.species };
      const [richest] = Array.from(new Set(all.map(({ species }) => species)))
        .map((species) => ({ species, states: chartInfo(world.content, species).states.length }))
        .sort((a, b) => b.states - a.states);
      const first = all.find(({ species }) => species === richest?.species);
      return first && { id: first.id, species: first.species };
    },

    chart: (species: string) => runningChart(host, species),
    hash: () => host.world?.hash(),
  };
}
