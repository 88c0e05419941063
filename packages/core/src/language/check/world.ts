import { didYouMean } from '../../base/diagnostics/suggest.ts';
import { parseDuration } from '../../base/duration.ts';
import { spend } from '../../base/diagnostics/load-meter.ts';
import type { Definition } from '../../packs/catalog/catalog.ts';
import { scenarioWorld } from '../../packs/catalog/scenario-world.ts';
import { Doc } from '../../packs/document/doc.ts';
import { recordVars, type Parameter, type Variable } from '../model/field.ts';
import type { Species } from '../model/species.ts';
import type { SpacePlan, WorldPlan } from '../model/world.ts';
import { checkBehavior } from './behavior.ts';
import type { Checker } from './checker.ts';
import { checkInitial } from './code.ts';
import { checkVar } from './declarations.ts';
import { declareBehavior } from './declare-behavior.ts';
import type { SpaceChecker } from './declared-space.ts';
import type { Draft } from './draft.ts';
import { warnOfLateNames } from './late-names.ts';
import { worldProfile } from './profiles.ts';
import { checkScript } from './script.ts';
import { checkNeeds, checkSpawnEntry } from './spawn-entry.ts';

function checkShare(
  { reporter, recorder }: Checker,
  draft: Draft,
  doc: Doc<string>,
  key: string,
): Parameter | undefined {
  const { value: name, span } = doc;
  recorder?.field(doc, 'own', [draft.params], draft);
  const param = draft.params.get(name);
  if (param?.type.is !== 'number') {
    const hint = param ? '' : didYouMean(name, draft.params.keys());
    const message = `"${key}" is a number or names a parameter of the world that is one, and "${name}" does neither.${hint}`;
    reporter.error(param ? 'wrong-type' : 'unknown-param', message, span);
    return undefined;
  }
  const value = param.value as number;
  if (value < 0 || value > 1) {
    const message = `"${name}" is ${value}, but as the "${key}" of a tile value it must be from 0 to 1.`;
    reporter.error('out-of-range', message, (param.doc.get('default') ?? param.doc).span);
    return undefined;
  }
  // The narrower range holds every later setting to a share too.
  return Object.assign(param, { min: Math.max(0, param.min), max: Math.min(1, param.max) });
}

function checkSpace(checker: Checker, draft: Draft, { doc }: Definition<'world'>): SpacePlan | undefined {
  const space = doc.get('space') ?? Doc.of({ type: 'none' }, doc.span);
  spend(40 * space.size, space.span);
  const services: SpaceChecker = {
    reporter: checker.reporter,
    limits: checker.limits,
    vocabulary: checker.vocabulary,
    tileValue(name, declaration) {
      const variable = checkVar(checker, name, declaration);
      draft.needs.tiles.set(name, { ...variable, shared: true });
      return variable;
    },
    initial: (variable) => checkInitial(checker, draft, variable),
    share: (name, key) => checkShare(checker, draft, name, key),
  };
  return checker.spaces.get(space.value.type)!.check(space, services);
}

export function checkWorld(
  checker: Checker,
  all: ReadonlyMap<string, Species>,
  definition: Definition<'world'>,
  owner: Definition = definition,
): WorldPlan | undefined {
  const { reporter, kinds, limits } = checker;
  const { id, doc } = definition;
  const draft = declareBehavior(checker, definition);
  // An index wants the names of the spawn entries and the script, even if the space has a mistake.
  const space = checkSpace(checker, draft, definition) ?? (checker.recorder && { type: 'none' });
  checkBehavior(checker, draft);
  const step = parseDuration(doc.value.step ?? '1s');
  if (!step?.numerator)
    reporter.error(
      'bad-duration',
      'A step is a number above 0 with ms, s, min, h, d or Hz, such as "100ms" or "60Hz".',
      doc.get('step')!.span,
    );
  const order = (doc.get('order')?.list() ?? []).flatMap((name) => kinds.named(name) ?? []);

  if (!space) return undefined;
  const setting = { id, space, profile: worldProfile(checker, draft) };
  checkNeeds(checker, all, setting, draft, doc.get('tick') ?? doc);
  const spawn = (doc.get('spawn')?.items() ?? []).flatMap(
    (entry) => checkSpawnEntry(checker, all, setting, entry) ?? [],
  );
  const counts = spawn.map(({ count }) =>
    'data' in count && (count.data as number) <= limits.creatures ? (count.data as number) : 0,
  );
  if (counts.reduce((sum, count) => sum + count, 0) > limits.creatures) {
    reporter.error(
      'limit',
      `More than ${limits.creatures} creatures in one world (the limit "creatures").`,
      doc.get('spawn')!.keySpan,
    );
  }
  warnOfLateNames(reporter, setting.profile, spawn);
  const script = checkScript(checker, all, setting, doc, spawn, owner);
  return {
    ...setting,
    definition,
    step: step ?? { numerator: 1, denominator: 1 },
    seed: doc.value.seed ?? 1,
    order,
    shuffle: doc.value.shuffle ?? false,
    spawn,
    script,
  };
}

/** It is checked after the columns are laid out, so it may set the world's fields but not add any. */
export function checkScenarioWorld(
  checker: Checker,
  all: ReadonlyMap<string, Species>,
  worlds: ReadonlyMap<string, WorldPlan>,
  scenario: Definition<'scenario'>,
): WorldPlan | undefined {
  const definition = scenarioWorld(checker.catalog, scenario, checker.reporter);
  const plan = definition && checkWorld(checker, all, definition, scenario);
  for (const key of plan ? (['params', 'vars'] as const) : []) {
    const declared = worlds.get(definition!.ancestors[0]!)!.profile[key];
    for (const { name, cell, doc, is, type } of plan!.profile[key].values()) {
      const own = declared.get(name);
      const hasCell = (each: Variable) => recordVars(own!.type).get(each.name)?.cell === each.cell;
      if (own?.cell === cell && [...recordVars(type).values()].every(hasCell)) continue;
      checker.reporter.error(
        `unknown-${is}`,
        `The world has no "${name}" of this type under "${key}".${didYouMean(name, declared.keys())}`,
        doc.keySpan,
      );
    }
  }
  return plan;
}
