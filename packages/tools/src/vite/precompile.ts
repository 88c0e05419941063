import { checkPacks, type LoadOptions, type PackFiles } from '#core';
import { precompile } from '#toolkit';
import { readEach, withRequired } from './check-imported.ts';

/**
 * The source of an expression that gives code for the packs at `paths`. Which of them the game loads together is not
 * known, so it covers each with those that it requires, and all at once. What has errors is left out.
 */
export async function compilePacks(paths: readonly string[], options: LoadOptions): Promise<string> {
  const packs = await readEach(new Set(paths), options);
  const partial = packs.map((pack) => [...withRequired(pack, packs)]).filter(({ length }) => length < packs.length);
  const contentOf = (together: PackFiles[]) => checkPacks(together, options).content ?? [];
  return precompile([...partial, packs].flatMap(contentOf)).source;
}
