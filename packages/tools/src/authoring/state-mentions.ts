import {
  codesByBehavior,
  fieldOf,
  fieldsOf,
  nodesOf,
  Reporter,
  spanInString,
  type Behavior,
  type Model,
  type Span,
  type State,
} from '#toolkit';
import { checkExpectation } from '../balance/scenario-expectation.ts';
import { behaviorsOf, quoted } from '../lint/walk.ts';
import { insideOf } from './changes.ts';
import { literalsIn } from './literals.ts';

/** A state named by its dotted path or its own key. */
export interface Mention {
  readonly written: string;
  /** Without the quotes. */
  readonly span: Span;
  readonly state: State;
}

/** The world and the expectations of each scenario, as far as its mistakes allow. */
function scenariosOf(model: Model) {
  return model.catalog.all('scenario').flatMap((scenario) => {
    const quiet = new Reporter();
    const world = model.scenarioWorld(scenario, quiet);
    if (!world) return [];
    const written = scenario.doc.get('expect')!.items();
    return { world, expected: written.flatMap((doc) => checkExpectation(model, world, Infinity, doc, quiet) ?? []) };
  });
}

/** Where expressions, spawn entries, looks and scenarios name a state of one of `family`, and of no other behavior. */
export function stateMentions(model: Model, family: ReadonlySet<Behavior>): Mention[] {
  const mentions: Mention[] = [];
  const add = (written: string, span: Span, candidates: Iterable<Behavior>): void => {
    const knowing = [...candidates].filter(({ chart }) => chart.named.has(written));
    const states = knowing.flatMap(({ chart }) => chart.named.get(written)!);
    const state = states.find(({ path, key }) => path === written || key === written);
    const alone = states.every(({ path }) => path === state?.path) && knowing.every((behavior) => family.has(behavior));
    if (state && alone) mentions.push({ written, span, state });
  };

  const scenarios = scenariosOf(model);
  const expected = scenarios.flatMap((scenario) => scenario.expected);
  const conditions = expected.flatMap(({ codes }) =>
    Array.from(codes, ([behavior, code]) => [behavior, [code]] as const),
  );
  for (const [behavior, codes] of [...codesByBehavior(model), ...conditions]) {
    for (const code of codes) {
      for (const node of nodesOf(code.expr)) {
        if (node.op !== 'matches' && node.op !== 'spawn') continue;
        const { offset, length } = spanInString(quoted(code), node.start, node.end);
        const literals = literalsIn(code.text, quoted(code)).filter(
          ({ span }) => span.offset > offset && span.offset < offset + length,
        );
        const literal = literals.findLast(
          ({ text, word, key }) => text === node.state && word === node.op && (word === 'matches' || key === 'state'),
        );
        const owner = node.op === 'matches' ? node.creature : node.species;
        if (literal) add(literal.text, literal.span, behaviorsOf(owner, behavior, model));
      }
    }
  }
  const worlds = [...model.worlds.values(), ...scenarios.map(({ world }) => world)];
  for (const { doc, profile } of worlds.flatMap(({ spawn }) => spawn)) {
    const state = doc.get('state');
    if (state) add(state.value, insideOf(state), [profile.behavior]);
  }
  for (const { definition, behavior } of model.species.values()) {
    for (const [name, { keySpan }] of fieldsOf(fieldOf(definition.doc.get('look'), 'states')))
      add(name, spanInString(keySpan, 0, name.length), [behavior]);
  }
  for (const { doc, behaviors } of expected) {
    const state = doc.get('is');
    if (state) add(state.value, insideOf(state), behaviors);
  }
  return mentions;
}
