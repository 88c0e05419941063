import { checkPacks, type Change, type Content, type GameWord, type PackFiles } from '@ethogram/core';
import { listScenarios } from '@ethogram/tools/balance';
import { chartInfo, groundInfo, type Input } from '@ethogram/tools/view';
import type { WorldHost } from './host.ts';
import { paramControls } from './params.ts';
import { reload } from './reload.ts';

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

  let beganEmpty = false;
  host.on('start', (world) => (beganEmpty = world.creatures().length === 0));

  function start(): void {
    const { worlds, packs } = host.content!;
    // A pack that builds on others comes after them, and is the one being worked on.
    const own = packs.flatMap(({ id }) => worlds.find((world) => world.startsWith(`${id}:`)) ?? []).at(-1);
    const id = worlds.findLast((world) => world === choice.world || world.endsWith(`:${choice.world}`)) ?? own;

    if (id) host.start(id, choice.seed);
    else host.replaceWorld(undefined);
  }

  return {
    ...paramControls(host),
    /** Content that passes reaches the running world; content that does not changes nothing. */
    check(packs: PackFiles[], words: GameWord[]) {
      host.options = { words: words };
      const { content, diagnostics } = checkPacks(packs, host.options);
      let changes: Change[] = [];
      if (content) {
        host.setContent(content, packs);
        const { world } = host;
        // A world that began empty and still is has nothing to lose, and starting afresh brings its first spawns in.
        const barren = beganEmpty && world?.creatures().length === 0;
        if (world && hasWorld(content, world.id) && !barren) changes = reload(host);
        else start();
      }
      return { passed: content !== undefined, diagnostics, changes };
    },
    /** Starts afresh. Without a choice, with the same world and seed; from a scenario's, with the one before. */
    restart(next?: Choice): void {
      const listed = host.content?.worlds.find((id) => id === host.world?.id);
      choice = next ?? { ...choice, world: listed ?? choice.world };
      if (host.content) start();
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
    focus(): number | undefined {
      const { world } = host;
      if (!world) return undefined;
      const { focus } = groundInfo(world).look;
      const all = world.creatures();
      const chosen = all.find(({ name, species }) => focus && [name, species, species.split(':')[1]].includes(focus));
      if (chosen) return chosen.id;
      const [richest] = Array.from(new Set(all.map(({ species }) => species)))
        .map((species) => ({ species, states: chartInfo(world.content, species).states.length }))
        .sort((a, b) => b.states - a.states);
      return all.find(({ species }) => species === richest?.species)?.id;
    },

    chart: (id: string) => host.content && chartInfo(host.content, id),
    hash: () => host.world?.hash(),
  };
}
