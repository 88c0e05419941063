import {
  bareId,
  didYouMean,
  fieldOf,
  fieldsOf,
  nodesOf,
  spanInString,
  type Behavior,
  type Code,
  type Doc,
  type Model,
} from '#toolkit';
import { firstWritten, type Tally } from './tally.ts';
import { behaviorsOf, behaviorsOfKind, quoted } from './walk.ts';

/** The names in parts of content that are not checked as a behavior's expressions: looks, spaces and scenarios. */
function namesIn(docs: (Doc | undefined)[]): string[] {
  return docs.flatMap((doc) => JSON.stringify(doc?.value ?? '').match(/[\p{L}\p{N}_$]+/gu) ?? []);
}

/** Votes on each parameter and variable that no expression reads or writes, and that nothing shows. */
export function findUnused(model: Model, codes: ReadonlyMap<Behavior, ReadonlySet<Code>>, tally: Tally): void {
  const used = new Map([...codes.keys()].map((behavior) => [behavior, new Set<string>()]));
  const ofOthers = new Set(namesIn(model.catalog.all('scenario').flatMap(({ layers }) => layers)));
  const ofWorlds = new Set(ofOthers);
  for (const [behavior, own] of codes) {
    for (const node of [...own].flatMap(({ expr }) => nodesOf(expr))) {
      if (node.op === 'spawn') for (const { name } of node.vars) ofOthers.add(name);
      if (node.op === 'world') ofWorlds.add(node.need.name);
      if (node.op !== 'param' && node.op !== 'var') continue;
      (node.owner && node.owner.op !== 'self' ? ofOthers : used.get(behavior)!).add(node.field.name);
    }
  }
  const mention = (behavior: Behavior, docs: (Doc | undefined)[]): void =>
    namesIn(docs).forEach((name) => used.get(behavior)!.add(name));
  for (const { behavior, definition } of model.species.values())
    mention(behavior, [definition.doc.get('look'), definition.doc.get('territory')?.get('size')]);
  for (const { profile, definition } of model.worlds.values())
    mention(profile.behavior, [definition.doc.get('look'), definition.doc.get('space')]);
  // A trait's starting values may be expressions, and it may be given to any creature.
  for (const name of namesIn(
    model.catalog.all('trait').flatMap(({ whole }) => [...fieldsOf(fieldOf(whole, 'vars')).values()]),
  ))
    ofOthers.add(name);

  const vote = (declarer: Doc | undefined, isUsed: (name: string) => boolean): void => {
    for (const [name, doc] of fieldsOf(fieldOf(declarer, 'params')))
      tally.vote('unused-param', firstWritten(doc).keySpan, !isUsed(name) && `Nothing reads the parameter "${name}".`);
    for (const [name, doc] of fieldsOf(fieldOf(declarer, 'vars')))
      tally.vote(
        'unused-var',
        firstWritten(doc).keySpan,
        !isUsed(name) && `Nothing reads or writes the variable "${name}".`,
      );
  };
  for (const [{ definition }, own] of used) {
    vote(definition.doc, (name) => own.has(name) || (definition.kind === 'world' ? ofWorlds : ofOthers).has(name));
    vote(fieldOf(definition.doc, 'members'), (name) => own.has(name) || ofOthers.has(name));
  }
  for (const { doc } of model.catalog.all('trait'))
    vote(doc.get('declares'), (name) => ofOthers.has(name) || [...used.values()].some((own) => own.has(name)));
}

function handles({ chart }: Behavior, event: string): boolean {
  return chart.transitions.some(
    ({ trigger, label }) =>
      trigger === 'on' &&
      (label === event || label === '*' || (label.endsWith('.*') && `${event}.`.startsWith(label.slice(0, -1)))),
  );
}

/** Votes on each `send`, and each event of a script, that no possible receiver has an `on` for. */
export function findUnhandled(model: Model, codes: ReadonlyMap<Behavior, ReadonlySet<Code>>, tally: Tally): void {
  const complaint = (event: string, receivers: Behavior[]): string | false => {
    if (receivers.length === 0 || receivers.some((behavior) => handles(behavior, event))) return false;
    const names = [...new Set(receivers.map(({ id }) => `"${bareId(id)}"`))];
    const who = names.length === 1 ? `behavior ${names[0]} has no` : 'no behavior that could get it has an';
    const known = receivers.flatMap(({ chart }) =>
      chart.transitions.flatMap(({ trigger, label }) => (trigger === 'on' ? [label] : [])),
    );
    return `The event "${event}" is sent, but ${who} "on" for it.${didYouMean(event, known)}`;
  };
  for (const [behavior, own] of codes) {
    for (const code of own) {
      for (const node of nodesOf(code.expr)) {
        if (node.op !== 'send') continue;
        const span = spanInString(quoted(code), node.start, node.end);
        tally.vote('unhandled-event', span, complaint(node.event, behaviorsOf(node.to, behavior, model)));
      }
    }
  }
  for (const world of model.worlds.values()) {
    for (const { to, doc } of [...world.script.values()].flat()) {
      const event = doc.get('event');
      if (!event || !to) continue;
      const receivers =
        'name' in to
          ? world.spawn.filter(({ name }) => name === to.name).map(({ profile }) => profile.behavior)
          : behaviorsOfKind(to.kind, model);
      tally.vote('unhandled-event', event.span, complaint(event.value, receivers));
    }
  }
}
