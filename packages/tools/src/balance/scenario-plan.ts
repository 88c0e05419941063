import type { Data, WorldOptions } from '#core';
import { overrideFor, spend, type Declarations, type Definition, type Reporter, type WorldPlan } from '#toolkit';
import { checkExpectation, checkMoment, type Expected } from './scenario-expectation.ts';

/** A checked scenario. */
export interface ScenarioPlan {
  readonly world: WorldPlan;
  readonly params: NonNullable<WorldOptions['params']>;
  readonly steps: number;
  readonly seeds: readonly number[];
  readonly expected: readonly Expected[];
}

const MOST_STEPS = 100_000_000;

/** Gives nothing once it has reported a mistake. */
export function checkScenario(
  model: Declarations,
  scenario: Definition<'scenario'>,
  reporter: Reporter,
): ScenarioPlan | undefined {
  const { doc } = scenario;
  const before = reporter.errorCount;
  const checked = model.scenarioWorld(scenario, reporter);
  if (!checked) return undefined;
  // The very plan that runs will use, since expectations are filed by its behaviors.
  const world = model.findWorld(checked.id);
  const params = (doc.get('set')?.entries() ?? []).map(([key, { value, keySpan }]) => {
    spend(2000 + 30 * (model.species.size + world.spawn.length), keySpan);
    const dot = key.lastIndexOf('.');
    const setting = { target: key.slice(0, dot), name: key.slice(dot + 1), value: value as Data };
    try {
      if (dot < 1) throw new Error('Write it as "species.parameter".');
      overrideFor({ model, plan: world, archetypes: [world] }, setting.target, setting.name, setting.value);
    } catch (error) {
      reporter.error('bad-setting', (error as Error).message, keySpan);
    }
    return setting;
  });
  const steps = checkMoment(world, doc.get('for')!, reporter) ?? MOST_STEPS;
  const { seed = world.seed, seeds = 1 } = doc.value;
  if (steps * seeds > MOST_STEPS && reporter.errorCount === before) {
    reporter.error(
      'limit',
      `A scenario may take ${MOST_STEPS} steps over all its seeds, and this one asks for ${steps * seeds}.`,
      doc.get('for')!.span,
    );
  }
  spend(8 * seeds);
  const expected = doc
    .get('expect')!
    .items()
    .flatMap((each) => checkExpectation(model, world, steps, each, reporter) ?? []);
  return reporter.errorCount > before
    ? undefined
    : { world, params, steps, seeds: Array.from({ length: seeds }, (_, i) => seed + i), expected };
}
