import { isAbsolute, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { isContentFile, kindOfPath } from '@ethogram/tools/authoring';
import { parse } from 'jsonc-parser';
import type { Range } from 'vscode-languageclient';

/** One pack in the answer to `ethogram/packs`. */
export interface Pack {
  id: string;
  uri: string;
  /** The pack and all that it requires. */
  paths: string[];
  /** The file that declares the game's words. */
  words?: string;
  /** The game's limits, by name. */
  limits?: Record<string, number>;
  scenarios: { id: string; uri: string; range: Range }[];
  worlds: { id: string; uri: string }[];
}

export const folderOf = ({ uri }: Pack): string => fileURLToPath(uri);

/** What names a pack to a command: all that it needs, and the words and limits with which the server checks it. */
export const packArguments = ({ paths, words, limits = {} }: Pack): string[] => [
  ...paths,
  ...(words ? ['--words', words] : []),
  ...Object.entries(limits).map(([name, value]) => `--limit=${name}=${value}`),
];

/** `now`, with the object from `before` for each pack that is as it was. If all are, it is `before` itself. */
export function keepUnchanged(before: readonly Pack[], now: readonly Pack[]): readonly Pack[] {
  const known = new Map(before.map((pack) => [pack.uri, pack]));
  const packs = now.map((pack) => (isDeepStrictEqual(known.get(pack.uri), pack) ? known.get(pack.uri)! : pack));
  return packs.length === before.length && packs.every((pack, i) => pack === before[i]) ? before : packs;
}

/** A path as the pack knows it. It is empty for the pack's folder, and `undefined` outside that. */
function pathIn(pack: Pack, path: string): string | undefined {
  const inside = relative(folderOf(pack), path);
  return isAbsolute(inside) || inside.split(sep)[0] === '..' ? undefined : inside.replaceAll(sep, '/');
}

/** The pack that has this folder, or that reads this file. Of packs inside one another, it is the innermost. */
export function packAt(packs: readonly Pack[], path: string): Pack | undefined {
  return packs
    .toSorted((a, b) => b.uri.length - a.uri.length)
    .find((pack) => {
      const inside = pathIn(pack, path);
      return inside !== undefined && (inside === '' || isContentFile(inside));
    });
}

/** The world that a file of the pack defines, patches, or runs a scenario in. */
export function worldNamedBy(pack: Pack, path: string, text: string): string | undefined {
  const kind = kindOfPath(pathIn(pack, path) ?? '');
  const { id, patches, world } = (parse(text) ?? {}) as Record<string, unknown>;
  const name = kind === 'world' ? (patches ?? id) : kind === 'scenario' ? world : undefined;
  if (typeof name !== 'string') return undefined;
  return pack.worlds.find((own) => own.id === `${pack.id}:${name}`)?.id ?? name;
}
