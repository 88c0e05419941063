import type { Content } from '#core';
import { declarationsOf } from '#toolkit';
import { chartOfBehavior, type ChartInfo } from './chart-info.ts';

/** The statechart of a species or a behavior. `behavior/pack:name` means the behavior where both have the id. */
export function chartInfo(content: Content, id: string): ChartInfo {
  const model = declarationsOf(content);
  const { definition } = model.species.get(id) ?? model.findKind(id);
  if (definition.kind === 'trait') throw new Error(`"${id}" is a trait, which has no statechart.`);
  const { behaviors, species } = model;
  return chartOfBehavior(
    definition.kind === 'species' ? species.get(definition.id)!.behavior : behaviors.get(definition.id)!,
  );
}
