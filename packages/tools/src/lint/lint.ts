import type { Content, Diagnostic } from '#core';
import {
  bareId,
  cite,
  codesByBehavior,
  compareText,
  definitionsIn,
  firstWritten,
  declarationsOf,
  nodesOf,
  symbolsOf,
  type Behavior,
  type Code,
  type Declarations,
  type State,
} from '#toolkit';
import { checkLooks } from './looks.ts';
import { Notes } from './notes.ts';
import { checkNumbers, type Variant } from './numbers.ts';
import { isDeadEnd, reachableStates } from './reach.ts';
import { checkReplacedLists } from './replaced-lists.ts';
import { checkRestarts } from './restarts.ts';
import { findSlips } from './slips.ts';
import { checkTags } from './tags.ts';
import { Tally } from './tally.ts';
import { findUnhandled } from './unhandled.ts';
import { findUnused } from './unused.ts';
import { behaviorsOf } from './expressions.ts';
import { checkNeeds, checkTerrains } from './world-names.ts';

/** Each species, and each spawn entry that changes one. A behavior that nothing uses or extends runs with its defaults. */
function variantsOf(model: Declarations): Map<Behavior, Variant[]> {
  const variants = new Map<Behavior, Variant[]>();
  const add = (behavior: Behavior, variant: Variant): void => {
    if (!variants.get(behavior)?.push(variant)) variants.set(behavior, [variant]);
  };
  for (const { id, behavior, profile, definition } of model.species.values())
    add(behavior, { profile, name: `species "${bareId(id)}"`, span: definition.doc.get('id')!.span });
  for (const { profile, spawn, definition } of model.worlds.values()) {
    add(profile.behavior, { profile, name: '', span: definition.doc.get('id')!.span });
    for (const { profile: own, doc } of spawn) {
      if (own.traits.length || own.ownParams.length)
        add(own.behavior, {
          profile: own,
          name: `the "${bareId(own.species!.id)}" of ${cite(doc.span)}`,
          span: doc.span,
        });
    }
  }
  const parents = new Set([...model.behaviors.values()].flatMap(({ definition }) => definition.ancestors));
  for (const behavior of model.behaviors.values()) {
    if (!variants.has(behavior) && !parents.has(behavior.id))
      add(behavior, { profile: behavior, name: '', span: behavior.definition.doc.span });
  }
  return variants;
}

/** The states that worlds and `spawn` actions start creatures in. */
function startsOf(model: Declarations, codes: ReadonlyMap<Behavior, ReadonlySet<Code>>): Set<State> {
  const starts = new Set([...model.worlds.values()].flatMap(({ spawn }) => spawn.flatMap(({ state }) => state ?? [])));
  for (const [behavior, own] of codes) {
    for (const node of [...own].flatMap(({ expr }) => nodesOf(expr))) {
      if (node.op !== 'spawn' || node.state === undefined) continue;
      for (const { chart } of behaviorsOf(node.species, behavior, model))
        chart.named.get(node.state)?.forEach((state) => starts.add(state));
    }
  }
  return starts;
}

/**
 * Warnings about content that loads but cannot work as written, judged with each species' own numbers. It warns only
 * when sure. A comment `// ethogram-ignore CODE` silences one in place.
 */
export function lint(content: Content): Diagnostic[] {
  const model = declarationsOf(content);
  const notes = new Notes(definitionsIn(model.catalog).flatMap(({ layers }) => layers));
  const symbols = symbolsOf(content);
  const tally = new Tally();
  const codes = codesByBehavior(model);
  const variants = variantsOf(model);
  const starts = startsOf(model, codes);
  const untaken = checkNumbers(variants, starts, notes);

  for (const behavior of variants.keys()) {
    const { chart } = behavior;
    const reached = reachableStates(chart, starts, (transition) => untaken.has(transition));
    const onPaper = reachableStates(chart, starts, () => false);
    checkReplacedLists(behavior, onPaper, model.limits, notes);
    checkRestarts(chart, notes);
    for (const state of chart.states.slice(1)) {
      const { keySpan } = firstWritten(state.doc);
      const why = onPaper.has(state)
        ? 'every way into it hangs on a rule that is never followed'
        : 'nothing that can happen leads to it';
      const unreachable = !reached.has(state) && reached.has(state.parent!);
      tally.vote('unreachable-state', keySpan, unreachable && `State "${state.path}" is never entered: ${why}.`);
      const stuck = reached.has(state) && isDeadEnd(state, chart);
      tally.vote(
        'dead-end-state',
        keySpan,
        stuck && `State "${state.path}" has no way out. Add one, or give it "type": "final".`,
      );
    }
  }
  findUnused(symbols, tally);
  findUnhandled(model, codes, tally);
  for (const behavior of codes.keys()) findSlips(behavior, tally);
  tally.close(notes);
  checkTags(model, symbols, codes, variants, notes);
  checkNeeds(model, notes);
  checkTerrains(model, codes, variants, notes);
  checkLooks(model.species.values(), model.worlds.values(), notes);

  const rank = ({ pack }: Diagnostic): number => content.packs.findIndex(({ id }) => id === pack);
  return notes.diagnostics.sort((a, b) => rank(a) - rank(b) || compareText(a.file, b.file) || a.offset - b.offset);
}
