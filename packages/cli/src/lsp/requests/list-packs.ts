import { pathToFileURL } from 'node:url';
import type { Limits } from '@ethogram/core';
import { idsIn } from '@ethogram/tools/authoring';
import type { Range } from 'vscode-languageserver';
import type { Workspace } from '../workspace.ts';

interface ListedPack {
  id: string;
  /** Of its folder. */
  uri: string;
  /** The pack and all that it requires, as the command line takes them. */
  paths: string[];
  words?: string;
  limits?: Partial<Limits>;
  /** The ids of these and of `worlds` start with that of the pack. `range` is where the id is written. */
  scenarios: { id: string; uri: string; range: Range }[];
  worlds: { id: string; uri: string }[];
}

/** The answer to `ethogram/packs`. It goes by the text alone, so it holds while packs have errors. */
export function listPacks(workspace: Workspace): { packs: ListedPack[] } {
  const packs = workspace.projects.map(({ plan: { pack, packs: all, words, limits } }): ListedPack => {
    const id = pack.manifest.id ?? '';
    const defined = (kind: 'scenario' | 'world') =>
      idsIn(pack.current, kind).map((found) => {
        const page = workspace.pageOf(pack, found.path)!;
        return { id: `${id}:${found.id}`, uri: page.uri, range: page.rangeOf(found) };
      });
    return {
      id,
      uri: pathToFileURL(pack.path).href,
      paths: all.map(({ path }) => path),
      words: words?.path,
      limits,
      scenarios: defined('scenario'),
      worlds: defined('world').map(({ range, ...world }) => world),
    };
  });
  return { packs };
}
