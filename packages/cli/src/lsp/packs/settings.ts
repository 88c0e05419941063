import { defaultLimits, type Limits } from '@ethogram/core';
import { didYouMean, isRecord } from '@ethogram/tools/authoring';

/** What overrides the search. A relative path starts at the folder of the workspace. */
export interface Settings {
  readonly words?: string;
  readonly relies?: string;
  /** Packs, or folders of packs, in which required ones are looked for first. */
  readonly packs?: readonly string[];
  readonly limits?: Partial<Limits>;
}

const isText = (value: unknown): boolean => typeof value === 'string';

const SHAPES: Record<keyof Settings, [fits: (value: unknown) => boolean, wanted: string]> = {
  words: [isText, 'the path of a file'],
  relies: [isText, 'the path of a file'],
  packs: [(value) => Array.isArray(value) && value.every(isText), 'a list of paths'],
  limits: [(value) => isRecord(value) && Object.values(value).every(Number.isFinite), 'an object with numbers by name'],
};

/** Keeps those that `--limit` takes too, so that a client can hand them on to a command. */
function soundLimits(given: Partial<Limits>, warn: (message: string) => void): Partial<Limits> {
  const names = Object.keys(defaultLimits);
  const sound: Record<string, number> = {};
  for (const [name, value] of Object.entries(given)) {
    if (!names.includes(name)) warn(`The setting "limits" has "${name}", which is no limit.${didYouMean(name, names)}`);
    else if (Number.isInteger(value) && value >= 1) sound[name] = Math.min(value, Number.MAX_SAFE_INTEGER);
    else warn(`The limit "${name}" must be a whole number, 1 or more, so it is left out.`);
  }
  return sound;
}

/** Leaves out what is empty, as a client's defaults are, and warns of what is wrong. Other keys are the client's own. */
export function settingsFrom(given: unknown, warn: (message: string) => void): Settings {
  if (!isRecord(given)) return {};
  const entries = Object.entries(SHAPES).flatMap(([key, [fits, wanted]]) => {
    const value = given[key] ?? '';
    if (value === '' || (typeof value === 'object' && Object.keys(value).length === 0)) return [];
    if (fits(value)) return [[key, value]];
    warn(`The setting "${key}" must be ${wanted}, so it is left out.`);
    return [];
  });
  const settings = Object.fromEntries(entries) as Settings;
  return settings.limits ? { ...settings, limits: soundLimits(settings.limits, warn) } : settings;
}
