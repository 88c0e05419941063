import { spanInString, type Span } from '../diagnostics/span.ts';
import { fieldOf, fieldsOf } from '../document/build.ts';
import type { Doc } from '../document/doc.ts';
import { behaviorsOf, codesByBehavior, nodesOf, quoted } from '../lint/walk.ts';
import type { Behavior } from '../model/behavior.ts';
import type { State } from '../model/chart.ts';
import { bareId } from '../model/kind.ts';
import type { Model } from '../model/model.ts';
import { insideOf, visitValues } from './changes.ts';
import { literalsIn } from './literals.ts';

/** A state named by its dotted path or its own key. */
export interface Mention {
  readonly written: string;
  /** Without the quotes. */
  readonly span: Span;
  readonly state: State;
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

  for (const [behavior, codes] of codesByBehavior(model)) {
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
  for (const { doc, profile } of [...model.worlds.values()].flatMap(({ spawn }) => spawn)) {
    const state = doc.get('state');
    if (state) add(state.value, insideOf(state), [profile.behavior]);
  }
  for (const { definition, behavior } of model.species.values()) {
    for (const [name, { keySpan }] of fieldsOf(fieldOf(definition.doc.get('look'), 'states')))
      add(name, spanInString(keySpan, 0, name.length), [behavior]);
  }
  for (const doc of new Set(model.catalog.all('scenario').flatMap(({ layers }) => layers))) {
    const names = new Set(JSON.stringify(doc.value).match(/[\p{L}\p{N}_-]+/gu));
    const cast = [...model.species.values()].filter(({ id }) => names.has(bareId(id))).map(({ behavior }) => behavior);
    const candidates = cast.length ? cast : [...model.behaviors.values()];
    visitValues(doc, (value: Doc, keys) => {
      if (
        typeof value.value !== 'string' ||
        /^(id|description|name|species|world|extends|event|to|traits)$/.test(keys.at(-1)!)
      )
        return;
      add(value.value, insideOf(value), candidates);
      for (const { text, span, word } of literalsIn(value.value, value.span))
        if (word === 'matches') add(text, span, candidates);
    });
  }
  return mentions;
}
