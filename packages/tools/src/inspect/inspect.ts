import type { World } from '#core';
import { overrideInfo, overridesIn, type OverrideInfo } from '../view/override-info.ts';
import { CreatureStream } from './creature-stream.ts';
import type { EditorMessage, GameMessage } from './messages.ts';
import { loopbackAddress, Socket, unref } from './socket.ts';

export interface InspectOptions {
  /** The address that `ethogram edit` printed. Default: `http://127.0.0.1:4747`. */
  url?: string;
  /** What the editor calls this game. Default: the world's id. */
  name?: string;
}

type Census = (GameMessage & { type: 'ethogram.world' })['species'];

const BEAT_MS = 100;
const BEATS_PER_CENSUS = 5;
const LISTED_PER_SPECIES = 100;
const MOST_WATCHERS = 16;

function census(world: World): Census {
  const all = new Map<string, Census[number]>();
  world.forEach((creature) => {
    const { species: id, states } = creature;
    if (!all.has(id))
      all.set(id, { id, count: 0, states: Object.create(null) as Record<string, number>, creatures: [] });
    const entry = all.get(id)!;
    if (entry.count++ < LISTED_PER_SPECIES) entry.creatures.push({ id: creature.id, name: creature.name });
    for (const state of states) entry.states[state] = (entry.states[state] ?? 0) + 1;
  });
  return [...all.values()];
}

/**
 * Shows a running world in the editor, which can then change its parameters. Nothing is sent while no editor is open,
 * and only watched creatures are streamed. Returns a function that ends it.
 */
export function inspect(
  world: World,
  { url = 'http://127.0.0.1:4747', name = world.id }: InspectOptions = {},
): () => void {
  const watchers = new Map<string, number>();
  const streams = new Map<number, CreatureStream>();
  let editors = 0;
  let beats = 0;
  let told: { overrides: unknown; info: OverrideInfo[] } | undefined;
  let listening: (() => void)[] = [];

  /** Listening makes the world build events, so it is done only while someone watches. */
  function followWatchers(): void {
    for (const id of streams.keys()) if (![...watchers.values()].includes(id)) streams.delete(id);
    for (const stop of listening) stop();
    listening =
      streams.size === 0
        ? []
        : (['transition', 'handle', 'event'] as const).map((type) =>
            world.on(type, (event) => streams.get(event.creature)?.note(event)),
          );
  }

  function receive(message: EditorMessage | undefined): void {
    if (!message || message.type === 'ethogram.editors') {
      // Editors that are still there see from the next census that they must ask again.
      editors = message?.count ?? 0;
      beats = 0;
      watchers.clear();
    } else if (message.type === 'ethogram.watch') {
      const creature = typeof message.creature === 'number' ? world.get(message.creature) : undefined;
      watchers.delete(message.watcher);
      if (creature && watchers.size < MOST_WATCHERS) {
        watchers.set(message.watcher, creature.id);
        streams.set(creature.id, new CreatureStream(world, creature, (each) => socket.send(each)));
      }
    } else if (message.type === 'ethogram.set' || message.type === 'ethogram.lift') {
      try {
        if (message.type === 'ethogram.set') world.setParam(message.species, message.name, message.value);
        else world.setParam(message.target, message.name, undefined);
      } catch (error) {
        socket.send({ type: 'ethogram.refused', message: (error as Error).message } satisfies GameMessage);
      }
    }
    followWatchers();
  }

  const socket = new Socket(loopbackAddress(url), (message) => receive(message as EditorMessage | undefined));
  const timer = setInterval(() => {
    if (editors === 0) return;
    const overrides = overridesIn(world);
    const isNews = overrides !== told?.overrides;
    if (isNews) told = { overrides, info: overrideInfo(world) };
    if (beats++ % BEATS_PER_CENSUS === 0 || isNews) {
      socket.send({
        type: 'ethogram.world',
        name,
        tick: world.tick,
        species: census(world),
        watchers: Object.fromEntries(watchers),
        overrides: told?.info,
      } satisfies GameMessage);
    }
    for (const stream of streams.values()) stream.flush();
  }, BEAT_MS);
  unref(timer);

  return () => {
    clearInterval(timer);
    socket.close();
    receive(undefined);
  };
}
