import {
  createWorld,
  loadWorld,
  type Change,
  type Content,
  type Save,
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

function resume(content: Content, file: string, options: WorldOptions): Required<Started> {
  const text = readInput(file);
  try {
    const { world, report } = loadWorld(content, JSON.parse(text) as Save, options);
    return { world, changes: report };
  } catch (error) {
    const reason = error instanceof SyntaxError ? 'it is cut off, damaged, or not a save.' : reasonOf(error);
    throw new Failure(`Cannot load ${file}: ${reason}`);
  }
}

/** A new world, or the one in `--load`, with every `--set` applied. */
export function startWorld(content: Content, options: StartOptions, listener?: WorldOptions['listener']): Started {
  const { seed, engine, load, set = [] } = options;
  const started: Started =
    load === undefined
      ? { world: createWorld(content, chooseWorld(content, options.world), { seed, engine, listener }) }
      : resume(content, load, { engine, listener });
  const { world, changes = [] } = started;
  if (options.world !== undefined && chooseWorld(content, options.world) !== world.id)
    throw new WrongCall(`${load} is a save of ${world.id}, not of ${options.world}. Leave out --world.`);
  for (const { text, target, name, value } of set) blaming(`--set ${text}`, () => world.setParam(target, name, value));
  for (const { message } of changes) note(`${load}: ${message}`);
  return started;
}
