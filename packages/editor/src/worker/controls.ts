import { checkPacks, type Change, type Content, type Data, type GameWord, type PackFiles } from '@ethogram/core';
import { listScenarios } from '@ethogram/tools/balance';
import { chartInfo, groundInfo, paramInfo, type Input } from '@ethogram/tools/view';
import type { Session } from './session.ts';

/** The world to run, by full or bare id. */
export interface Choice {
  world?: string;
  seed?: number;
}

/** The recording of a failed scenario runs that scenario's own world, which `worlds` does not list. */
const hasWorld = (content: Content, world: string): boolean =>
  content.worlds.includes(world) || listScenarios(content).some(({ id }) => id.replace(':', ':scenarios/') === world);

/** What the page can ask of the session. */
export function createControls(session: Session) {
  let choice: Choice = {};
  let previews: { target: string; name: string }[] = [];
  let beganEmpty = false;
  session.on('start', (world) => (beganEmpty = world.creatures().length === 0));

  function start(): void {
    const { worlds, packs } = session.content!;
    // A pack that builds on others comes after them, and is the one being worked on.
    const own = packs.flatMap(({ id }) => worlds.find((world) => world.startsWith(`${id}:`)) ?? []).at(-1);
    const id = worlds.findLast((world) => world === choice.world || world.endsWith(`:${choice.world}`)) ?? own;
    previews = [];
    if (id) session.start(id, choice.seed);
    else session.replaceWorld(undefined);
  }

  function reload(): Change[] {
    session.problem = undefined;
    try {
      const { changes = [] } = session.apply({ type: 'reload', packs: session.packs });
      for (const preview of previews.splice(0)) session.apply({ type: 'setParam', ...preview });
      return changes;
    } catch (error) {
      session.fail('The running world cannot take this change, so it needs a restart', error);
      session.changed();
      return [];
    }
  }

  return {
    /** Content that passes reaches the running world; content that does not changes nothing. */
    check(packs: PackFiles[], words: GameWord[]) {
      session.options = { words: words };
      const { content, diagnostics } = checkPacks(packs, session.options);
      let changes: Change[] = [];
      if (content) {
        session.setContent(content, packs);
        const { world } = session;
        // A world that began empty and still is has nothing to lose, and starting afresh brings its first spawns in.
        const barren = beganEmpty && world?.creatures().length === 0;
        if (world && hasWorld(content, world.id) && !barren) changes = reload();
        else start();
      }
      return { passed: content !== undefined, diagnostics, changes };
    },
    /** Starts afresh. Without a choice, with the same world and seed; from a scenario's, with the one before. */
    restart(next?: Choice): void {
      const listed = session.content?.worlds.find((id) => id === session.world?.id);
      choice = next ?? { ...choice, world: listed ?? choice.world };
      if (session.content) start();
    },
    play: () => session.play(),
    pause: () => session.pause(),
    step(count = 1): void {
      session.pause();
      session.step(count);
    },
    setSpeed(speed: number): void {
      session.speed = speed;
      session.changed();
    },
    apply: (input: Input) => session.apply(input),
    /** An override that lasts until the files next pass, by when they hold the value themselves. */
    preview(target: string, name: string, value: Data | undefined): void {
      session.apply({ type: 'setParam', target, name, value });
      previews = previews.filter((other) => other.target !== target || other.name !== name);
      if (value !== undefined) previews.push({ target, name });
    },
    select(creature: number | undefined): void {
      session.selected = creature;
      session.changed();
    },
    /** The creature to show first: the world's `focus`, else one with the most states. */
    focus(): number | undefined {
      const { world } = session;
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
    params: (subject?: number | string) => (session.world ? paramInfo(session.world, subject) : []),
    chart: (id: string) => session.content && chartInfo(session.content, id),
    hash: () => session.world?.hash(),
  };
}
