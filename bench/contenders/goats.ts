import { grazerBehavior } from './grazers.ts';

export const SPECIES = 1000;

/** Species that each have a number of their own. `more` goes into each behavior. */
export function goatFiles(speciesPerBehavior: number, more: object = {}): Record<string, object> {
  const files: Record<string, object> = {};
  for (let i = 0; i < SPECIES; i++) {
    const behavior = `grazer-${Math.floor(i / speciesPerBehavior)}`;
    files[`behaviors/${behavior}.json`] = { id: behavior, ...grazerBehavior({ nested: true, pace: 1 }), ...more };
    files[`species/kind-${i}.json`] = { id: `kind-${i}`, behavior, params: { drinkTime: i } };
  }
  return files;
}
