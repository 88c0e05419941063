import { Reporter } from '../../base/diagnostics/reporter.ts';
import { didYouMean } from '../../base/diagnostics/suggest.ts';
import { remembered } from '../../base/remembered.ts';
import { spend } from '../../base/diagnostics/load-meter.ts';
import type { Definition } from '../../packs/catalog/catalog.ts';
import { bareId } from '../../packs/catalog/ids.ts';
import { ownLayers } from '../../packs/catalog/layers.ts';
import { fieldOf } from '../../packs/document/build.ts';
import type { Doc } from '../../packs/document/doc.ts';
import type { ScriptEntry, World } from '../../packs/schema/world.ts';
import type { Argument } from '../model/field.ts';
import type { Profile, Species } from '../model/species.ts';
import { describeType, holdsCreatures, type Type } from '../model/types.ts';
import type { ScriptPlan, SpawnPlan } from '../model/world.ts';
import type { Checker } from './checker.ts';
import { findTask } from './invoke.ts';
import { checkPlacement, checkValues, type Setting, speciesFrom } from './spawn-entry.ts';

/** A write is clamped, so what a script sets may lie outside its range. */
const unbounded = remembered((vars: Profile['vars']): Profile['vars'] => {
  spend(100 * vars.size);
  return new Map(Array.from(vars, ([name, variable]) => [name, { ...variable, min: -Infinity, max: Infinity }]));
});

/** The parts of a written value that stand for creatures. */
function creaturesIn(given: Doc, type: Type | undefined): Doc[] {
  if (type?.is === 'memory') return given.list().flatMap((record: Doc) => fieldOf(record, 'who') ?? []);
  return type?.is === 'creature' ? [given] : type && holdsCreatures(type) ? given.list() : [];
}

interface Answer {
  readonly title: string;
  readonly fields: readonly Argument[];
}

/** What an entry with `done` or `fail` may give under `data`. */
function checkAnswer(checker: Checker, doc: Doc<ScriptEntry>, profiles: Iterable<Profile>): Answer | undefined {
  const end = doc.get('done') ? 'done' : 'fail';
  const name = doc.get(end);
  if (!name) return undefined;
  const stray = doc.get('event') ?? (end === 'done' ? doc.get('fail') : undefined);
  if (stray)
    checker.reporter.error('bad-script', 'An entry has only one of "event", "done" and "fail".', stray.keySpan);
  const behaviors = Array.from(profiles, ({ behavior }) => behavior);
  return { title: `"${end}" of ${name.value}()`, fields: findTask(checker, name, behaviors)?.[end] ?? [] };
}

function checkOrders(
  checker: Checker,
  { behavior, vars, species }: Profile,
  doc: Doc<ScriptEntry>,
  names: ReadonlySet<string>,
  answer: Answer | undefined,
): void {
  const { reporter } = checker;
  checkValues(checker, unbounded(vars), doc.get('set'), species ? `"${bareId(species.id)}"` : 'The world', 'variable');
  const event = doc.get('event');
  if (event) checker.recorder?.event(event, [behavior]);
  const declared = answer?.fields ?? (event && behavior.events.get(event.value)) ?? [];
  spend(200 + 20 * declared.length);
  const fields = new Map(declared.map((field) => [field.name, field]));
  const before = reporter.errorCount;
  const data = checkValues(
    checker,
    fields,
    doc.get('data'),
    answer?.title ?? (event ? `The event "${event.value}"` : 'An entry with no "event"'),
    'field',
  );
  const missing = declared.find(({ name, fallback }) => fallback === undefined && !Object.hasOwn(data, name));
  if (missing && !answer && before === reporter.errorCount)
    reporter.error(
      'missing-field',
      `The event "${event!.value}" needs "${missing.name}", ${describeType(missing.type)}, in "data".`,
      event!.span,
    );
  for (const [key, declarations] of [
    ['set', vars],
    ['data', fields],
  ] as const) {
    for (const [name, given] of doc.get(key)?.entries() ?? []) {
      for (const { value, span } of creaturesIn(given, declarations.get(name)?.type)) {
        if (typeof value !== 'string' || names.has(value)) continue;
        reporter.error('unknown-creature', `No spawn entry is named "${value}".${didYouMean(value, names)}`, span);
      }
    }
  }
}

/** An entry that is right where it is written may be wrong for an heir, whose cast or fields differ. */
function noteOfHeir(owner: Definition, { span }: Doc<ScriptEntry>): string {
  const isOwn = ownLayers(owner).some((layer) => layer.span.source === span.source);
  return isOwn ? '' : `The ${owner.kind} "${owner.id}" inherits this entry.`;
}

/** `owner` is the world, or the scenario that the world is made for. */
export function checkScript(
  checker: Checker,
  all: ReadonlyMap<string, Species>,
  world: Setting,
  file: Doc<World>,
  spawn: readonly SpawnPlan[],
  owner: Definition,
): Map<number, ScriptPlan[]> {
  const { reporter, catalog, kinds } = checker;
  const names = new Set((file.value.spawn ?? []).flatMap(({ name }) => name ?? []));
  const profilesByName = new Map(Array.from(names, (name) => [name, new Set<Profile>()]));
  for (const { name, profile } of spawn) profilesByName.get(name!)?.add(profile);
  const script = new Map<number, ScriptPlan[]>();
  function checkEntry(doc: Doc<ScriptEntry>): void {
    const { value: name, span } = doc.get('to')!;
    spend(300 + 40 * doc.size, doc.span);
    let to: ScriptPlan['to'];
    let profiles: Iterable<Profile> = [world.profile];
    if (names.has(name)) {
      to = { name };
      profiles = profilesByName.get(name)!;
    } else if (name !== 'world') {
      checker.recorder?.id({ value: name, span }, ['species']);
      const quiet = new Reporter();
      const species = speciesFrom(checker, all, catalog.resolve(['species'], name, span, quiet)?.id);
      if (quiet.errorCount > 0)
        reporter.error(
          'unknown-creature',
          `No spawn entry or species is named "${name}".${didYouMean(name, names, Array.from(all.keys(), bareId))}`,
          span,
        );
      if (!species) return;
      to = { kind: kinds.of(species.definition) };
      profiles = [species.profile];
    } else {
      const stray = doc.get('event') ?? doc.get('done') ?? doc.get('fail') ?? doc.get('at') ?? doc.get('remove');
      if (stray) reporter.error('bad-script', 'For the world itself, a script can only "set".', stray.keySpan);
    }
    const answer = checkAnswer(checker, doc, profiles);
    for (const profile of profiles) checkOrders(checker, profile, doc, names, answer);
    checkPlacement(checker, world, doc);
    if (!script.has(doc.value.tick)) script.set(doc.value.tick, []);
    script.get(doc.value.tick)!.push({ to, doc });
  }
  for (const doc of file.get('script')?.items() ?? []) reporter.noting(noteOfHeir(owner, doc), () => checkEntry(doc));
  return script;
}
