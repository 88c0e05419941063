import { defaultLimits, type Content, type Data, type Limits } from '@ethogram/core';
import { Argument, InvalidArgumentError, Option } from 'commander';
import { WrongCall } from './failure.ts';

export const packsArgument = () => new Argument('<pack...>', 'the packs to load, as folders, zips or bundles');
export const jsonOption = () => new Option('--json', 'print the result as one JSON object');
export const wordsOption = () => new Option('--words <file>', "a JSON file that declares the game's own words");
export const worldOption = () => new Option('--world <id>', 'the world to run; not needed if there is only one');
export const seedOption = () =>
  new Option('--seed <n>', "the seed for all chance (default: the world's own)").argParser(wholeNumber());
export const engineOption = () =>
  new Option('--engine <name>', 'the engine to run on; both give the same run (default: "compiled")').choices([
    'reference',
    'compiled',
  ]);
export const setOption = () =>
  new Option(
    '--set <target.param=value>',
    'override a parameter of a species, behavior or trait, or of "world"; may be repeated',
  ).argParser((text, earlier: Setting[] | undefined) => [...(earlier ?? []), parseSetting(text)]);

export const limitOption = () =>
  new Option(
    '--limit <name=n>',
    'set a limit as a game would, such as "workPerStep=1000000"; may be repeated',
  ).argParser((text, earlier: Partial<Limits> | undefined) => ({ ...earlier, ...parseLimit(text) }));

function parseLimit(text: string): Partial<Limits> {
  const [, name = '', value = ''] = /^([^=]*)=(.*)$/s.exec(text) ?? [];
  if (!Object.hasOwn(defaultLimits, name))
    throw new InvalidArgumentError(
      `Write it like workPerStep=1000000. The limits are ${Object.keys(defaultLimits).join(', ')}.`,
    );
  return { [name]: value === 'Infinity' ? Infinity : wholeNumber(1)(value) };
}

export function wholeNumber(least = 0, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  const range = most === Number.MAX_SAFE_INTEGER ? `, ${least} or more` : ` from ${least} to ${most}`;
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number${range}.`);
  };
}

export interface Setting {
  /** As it was typed. */
  text: string;
  target: string;
  name: string;
  value: Data;
}

/** Numbers, booleans, lists and tables are read as JSON. Anything else is text, so that it needs no quotes. */
function parseValue(text: string): Data {
  if (/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text)) return Number(text);
  try {
    return JSON.parse(text) as Data;
  } catch {
    return text;
  }
}

function parseSetting(text: string): Setting {
  const [, target, name, value] = /^([^=]+)\.([^.=]+)=(.+)$/s.exec(text) ?? [];
  if (!target || !name || !value) throw new InvalidArgumentError('Write it like goat.grazeAbove=0.3.');
  if (/^-?[1-9]\d{0,2}(,\d{3})+$/.test(value))
    throw new InvalidArgumentError(`Write ${value.replaceAll(',', '')} with no comma, or use a decimal point.`);
  if (/^-?\d+,\d+$/.test(value)) throw new InvalidArgumentError(`Write a decimal point: ${value.replace(',', '.')}.`);
  return { text, target, name, value: parseValue(value) };
}

/** The full id of the world that `--world` names. Among packs that share a bare id, the last loaded wins. */
export function chooseWorld({ worlds }: Content, wanted: string | undefined): string {
  if (worlds.length === 0)
    throw new WrongCall('These packs have no world. Add a file to worlds/, or a pack that has one.');
  if (wanted === undefined && worlds.length === 1) return worlds[0]!;
  const found = wanted && worlds.findLast((id) => id === wanted || id.endsWith(`:${wanted}`));
  if (found) return found;
  const problem = wanted === undefined ? 'Choose a world with --world.' : `There is no world "${wanted}".`;
  throw new WrongCall(`${problem} The worlds are ${worlds.join(', ')}.`);
}
