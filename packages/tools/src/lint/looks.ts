import {
  didYouMean,
  spend,
  workOnDefinition,
  type Doc,
  type Profile,
  type Span,
  type Species,
  type WorldPlan,
} from '#toolkit';
import type { Notes } from './notes.ts';

type Mention = [name: unknown, span: Span | undefined];

const value = (doc: Doc | undefined): Mention => [doc?.value, doc?.span];
const keys = (doc: Doc | undefined): Mention[] => doc?.entries().map(([key, { keySpan }]) => [key, keySpan]) ?? [];

function fieldsOf({ params, vars, behavior }: Profile): string[] {
  spend(4 * (params.size + vars.size + behavior.callables.size));
  const formulas = [...behavior.callables.values()].filter(({ is, args }) => is !== 'routine' && args.length === 0);
  return [...params.keys(), ...vars.keys(), ...formulas.map(({ name }) => name)];
}

/** A look never affects a run, so a name in it that means nothing is only a warning. */
export function checkLooks(species: Iterable<Species>, worlds: Iterable<WorldPlan>, notes: Notes): void {
  const check = (what: string, known: string[], mentions: Mention[]) => {
    for (const [name, span] of mentions) {
      spend(10 + known.length);
      if (typeof name !== 'string' || known.includes(name)) continue;
      const message = `There is no ${what} "${name}" for this look to show.${didYouMean(name, known)}`;
      notes.warn('unknown-in-look', message, span!);
    }
  };
  for (const { definition, profile, behavior } of species) {
    const look = definition.doc.get('look');
    if (!look) continue;
    workOnDefinition(definition);
    spend(2 * behavior.chart.named.size);
    const named = [look.get('size'), look.get('scale'), look.get('facing'), ...(look.get('badges')?.items() ?? [])];
    check('field', fieldsOf(profile), [...named.map(value), ...keys(look.get('bars'))]);
    check('state', [...behavior.chart.named.keys()], keys(look.get('states')));
  }
  for (const { definition, profile, space } of worlds) {
    workOnDefinition(definition);
    const look = definition.doc.get('look');
    check('field', fieldsOf(profile), [look?.get('darkness'), ...(look?.get('badges')?.items() ?? [])].map(value));
    check('tile value', [...(space.values?.keys() ?? [])], keys(look?.get('tint')));
  }
}
