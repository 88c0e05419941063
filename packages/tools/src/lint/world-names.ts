import {
  didYouMean,
  fieldOf,
  firstWritten,
  nodesOf,
  remembered,
  Reporter,
  type Behavior,
  type Code,
  type Expr,
  type Declarations,
  type Tiles,
  type Type,
  type WorldPlan,
} from '#toolkit';
import type { Notes } from './notes.ts';
import type { Variant } from './numbers.ts';
import { formulaOf } from './terms.ts';
import { textsOf, type Written } from './texts.ts';

// A behavior may be written for worlds of other packs too, so a name that none has is a mistake only beside a near one.

/** With those of scenarios, which may have ground of their own. */
const worldsOf = remembered((model: Declarations): WorldPlan[] => [
  ...model.worlds.values(),
  ...model.catalog
    .all('scenario')
    .filter(({ layers }) => layers.some((layer) => fieldOf(layer, 'space')))
    .flatMap((scenario) => model.scenarioWorld(scenario, new Reporter()) ?? []),
]);

/** Warns of names in `needs` that look like a misspelling of what a world has. */
export function checkNeeds(model: Declarations, notes: Notes): void {
  const offered: Record<'world' | 'tiles', { name: string; type: Type }[]> = {
    world: worldsOf(model).flatMap(({ profile: { params, vars, behavior } }) => [
      ...params.values(),
      ...vars.values(),
      ...[...behavior.callables.values()].filter(({ is, args }) => is === 'formula' && args.length === 0),
    ]),
    tiles: worldsOf(model).flatMap(({ space }) => [...(space.values?.values() ?? [])]),
  };
  for (const { needs } of model.behaviors.values()) {
    for (const key of ['world', 'tiles'] as const) {
      for (const { name, type, doc } of needs[key].values()) {
        if (offered[key].some((field) => field.name === name)) continue;
        const fitting = offered[key].filter((field) => field.type.is === type.is && !needs[key].has(field.name));
        const hint = didYouMean(name, new Set(fitting.map((field) => field.name)));
        const what = key === 'tiles' ? `the tile value "${name}"` : `"${name}"`;
        const message = `No world has ${what}, so its stand-in is always read.${hint}`;
        if (hint) notes.warn('unknown-need', message, firstWritten(doc).keySpan);
      }
    }
  }
}

function terrainsOf({ definition }: WorldPlan): string[] {
  const { terrains = {}, legend = {} } = definition.doc.get('space')?.as<Partial<Tiles>>().value ?? {};
  return [...Object.keys(terrains), ...Object.values(legend)];
}

function isTerrain(expr: Expr): boolean {
  const given = formulaOf(expr)?.expr ?? expr;
  return given.op === 'word' && given.word.givesTerrain === true;
}

/** Warns of names of terrain, in a species' `prefers` or compared with a word that gives one, that look misspelt. */
export function checkTerrains(
  model: Declarations,
  codes: ReadonlyMap<Behavior, ReadonlySet<Code>>,
  variants: ReadonlyMap<Behavior, readonly Variant[]>,
  notes: Notes,
): void {
  const terrains = new Set(worldsOf(model).flatMap(terrainsOf));
  const named: Written[] = [...model.species.values()]
    .flatMap(({ definition }) => definition.doc.get('territory')?.get('prefers')?.list() ?? [])
    .map(({ value, span }) => ({ text: value, span }));
  for (const [behavior, own] of codes) {
    for (const code of own) {
      for (const node of nodesOf(code.expr)) {
        if (node.op !== 'binary' || ![node.left, node.right].some(isTerrain)) continue;
        named.push(...[node.left, node.right].flatMap((side) => textsOf(side, code, variants.get(behavior) ?? [])));
      }
    }
  }
  for (const { text, span } of named) {
    const hint = !terrains.has(text) && didYouMean(text, terrains);
    if (hint) notes.warn('unknown-terrain', `No world has the terrain "${text}".${hint}`, span);
  }
}
