import {
  ContentError,
  createWorld,
  loadWorld,
  type Change,
  type Content,
  type World,
  type WorldOptions,
} from '@ethogram/core';
import { blaming, Failure, reasonOf, WrongCall } from '../shared/failure.ts';
import { readInput } from '../shared/files.ts';
import { chooseWorld, type Setting } from '../shared/options.ts';
import { note } from '../shared/terminal.ts';

export interface StartOptions extends Pick<WorldOptions, 'seed' | 'engine'> {
  world?: string;
  load?: string;
  set?: Setting[];
}

interface Started {
  world: World;
  /** What a save had to change to fit the packs. */
  changes?: readonly Change[];
}

type Listener = WorldOptions['listener'];

function apply(world: World, settings: readonly Setting[] = []): void {
  for (const { text, target, name, value } of settings)
    blaming(`--set ${text}`, () => world.setParam(target, name, value));
}

function begin(content: Content, { world, seed, engine, set }: StartOptions, listener: Listener): Started {
  const id = chooseWorld(content, world);
  try {
    return { world: createWorld(content, id, { seed, engine, listener, params: set }) };
  } catch (error) {
    // Finds out which setting was refused.
    if (set && !(error instanceof ContentError)) apply(createWorld(content, id, { seed, engine }), set);
    throw error;
  }
}

function resume(
  content: Content,
  file: string,
  { world: wanted, engine, set }: StartOptions,
  listener: Listener,
): Started {
  const text = readInput(file);
  let loaded: Required<Started>;
  try {
    loaded = loadWorld(content, text, { engine, listener });
  } catch (error) {
    throw new Failure(`Cannot load ${file}: ${reasonOf(error)}`);
  }
  const { world, changes } = loaded;
  if (wanted !== undefined && chooseWorld(content, wanted) !== world.id)
    throw new WrongCall(`${file} is a save of ${world.id}, not of ${wanted}. Leave out --world.`);
  apply(world, set);
  for (const { message } of changes) note(`${file}: ${message}`);
  return loaded;
}

/** A new world, or the one in `--load`, with every `--set` applied. */
export function startWorld(content: Content, options: StartOptions, listener?: Listener): Started {
  return options.load === undefined
    ? begin(content, options, listener)
    : resume(content, options.load, options, listener);
}
