import type { Reporter } from '../../base/diagnostics/reporter.ts';
import { spend, workOn } from '../../base/diagnostics/load-meter.ts';
import { fieldsOf, objectDoc, without } from '../document/build.ts';
import { Findings } from '../document/findings.ts';
import { KINDS } from '../schema/generated/kinds.ts';
import type { Catalog, Definition } from './catalog.ts';
import { bareId } from './ids.ts';
import { mergeLayers } from './inherit.ts';

export const scenarioWorldId = ({ pack, id }: Definition<'scenario'>): string => `${pack}:scenarios/${bareId(id)}`;

/** The world that a scenario names, with the scenario's changes merged onto it. */
export function scenarioWorld(
  catalog: Catalog,
  scenario: Definition<'scenario'>,
  reporter: Reporter,
): Definition<'world'> | undefined {
  workOn(scenario.doc.span);
  const link = scenario.doc.get('world')!;
  const base = catalog.resolve(['world'], link.value, link.span, reporter);
  if (!base) return undefined;
  const keys = new Set(KINDS.scenario.worldKeys).add('id');
  const layers = scenario.layers.map((layer) =>
    objectDoc(new Map([...fieldsOf(layer)].filter(([key]) => keys.has(key))), layer),
  );
  spend(8 * base.layers.length);
  const findings = new Findings(reporter);
  // A world's script speaks of its own cast, so it goes when that does.
  const recasts = layers.some((layer) => Array.isArray(fieldsOf(layer).get('spawn')?.value));
  const doc = mergeLayers('world', catalog.schemas, recasts ? without(base.doc, 'script') : base.doc, layers, findings);
  if (!doc || findings.broken) return undefined;
  return {
    ...base,
    id: scenarioWorldId(scenario),
    doc: doc.as(),
    whole: doc,
    ancestors: [base.id, ...base.ancestors],
    layers: [...base.layers, ...layers],
  };
}
