import type { Content } from '#core';
import {
  codesByBehavior,
  fieldOf,
  fieldsOf,
  locate,
  modelOf,
  nodesOf,
  Reporter,
  spanInString,
  type Definition,
  type Doc,
  type FileKind,
  type Location,
  type Model,
  type Span,
} from '#toolkit';
import { SUBJECT_KINDS } from '../balance/scenario-expectation.ts';
import { quoted } from '../lint/walk.ts';
import { findDefinition } from '../packs/origin.ts';
import { definitionsIn, insideOf, visitValues } from './changes.ts';
import { literalsIn } from './literals.ts';

/** An id as written in a file. */
export interface Reference {
  readonly written: string;
  /** Without the quotes. */
  readonly span: Span;
  readonly target: Definition;
  /** A behavior, a species or a trait could stand here. */
  readonly anyKind: boolean;
}

export const CREATURE_KINDS: readonly FileKind[] = ['behavior', 'species', 'trait'];
const TYPES = /^(number|boolean|string|vector|tile|timer|creature|member|species|table)$/;

/** What the text at `keys` in a file of `kind` is the id of, if it is one. */
function kindsAt(kind: FileKind, keys: readonly string[], text: string, names: Names): readonly FileKind[] | undefined {
  const [top, last, holder] = [keys[0], keys.at(-1)!, keys.at(-2)];
  if (keys.length === 1 && (top === 'extends' || top === 'patches')) return [kind];
  if (keys.length === 1 && (top === 'behavior' || top === 'world')) return [top];
  if (holder === 'args' || (top === 'events' && keys.length === 3))
    return TYPES.test(text) ? undefined : CREATURE_KINDS;
  const field = last === 'default' || last === 'initial' ? keys.slice(0, -1) : keys;
  if (/^(params|vars|set|data|args)$/.test(field.at(-2) ?? '') || (top === 'events' && field.length === 3))
    return names.speciesFields.has(field.at(-1)!.replace(/.*\./, '')) ? ['species'] : undefined;
  if (holder === 'formulas' || holder === 'legend' || holder === 'on') return undefined;
  if (last === 'of' || last === 'overlaps' || (last === 'order' && keys.length === 1)) return CREATURE_KINDS;
  if (kind === 'behavior') return undefined;
  if (last === 'traits') return ['trait'];
  if (last === 'species') return ['species'];
  if (!/^(to|focus|who)$/.test(last) || text === 'world' || names.spawns.has(text)) return undefined;
  return last === 'who' ? SUBJECT_KINDS : ['species'];
}

interface Names {
  readonly speciesFields: Set<string>;
  /** Names of spawn entries, which win over ids. */
  readonly spawns: Set<unknown>;
}

function spawnNames(model: Model, definition: Definition): Set<unknown> {
  const { kind, id, layers } = definition;
  const world =
    kind === 'scenario'
      ? model.scenarioWorld(definition as Definition<'scenario'>, new Reporter())
      : model.worlds.get(id);
  const own = layers.flatMap((layer) => layer.as<{ spawn: { name?: string }[] }>().get('spawn')?.items() ?? []);
  return new Set([...(world?.spawn ?? []).map(({ name }) => name), ...own.map((entry) => entry.get('name')?.value)]);
}

/** Every id that any file holds, as a value or inside an expression. */
export function allReferences(model: Model): Reference[] {
  const { catalog } = model;
  const found = new Map<string, Reference>();
  const quiet = new Reporter();
  const add = (kinds: readonly FileKind[], written: string, span: Span, known?: Definition): void => {
    const [, only, id = written] = /^(behavior|species|trait)\/(.*)/.exec(written) ?? [];
    const target = known ?? catalog.resolve(only ? [only as FileKind] : kinds, id, span, quiet);
    const key = `${span.offset} ${span.source.pack}:${span.source.path}`;
    if (target && !found.has(key)) found.set(key, { written, span, target, anyKind: kinds.length > 1 });
  };

  const definitions = definitionsIn(catalog);
  const speciesFields = new Set<string>();
  for (const { doc } of definitions) {
    visitValues(doc, ({ value }, keys) => {
      if (value === 'species' && (keys.at(-1) === 'type' || keys.at(-2) === 'args' || keys[0] === 'events'))
        speciesFields.add(keys.at(keys.at(-1) === 'type' ? -2 : -1)!);
    });
  }
  const seen = new Set<Doc>();
  for (const definition of definitions) {
    const { kind, layers, ancestors } = definition;
    const names = { speciesFields, spawns: spawnNames(model, definition) };
    // A wolf may extend the wolf of another pack, so that link is not looked up by name.
    const link = definition.doc.as<{ extends: string }>().get('extends');
    if (link && ancestors[0]) add([kind], link.value, insideOf(link), findDefinition(catalog, kind, ancestors[0]));
    for (const layer of layers.filter((one) => !seen.has(one) && seen.add(one))) {
      for (const [key, { keySpan }] of fieldsOf(kind === 'scenario' ? fieldOf(layer, 'set') : undefined)) {
        const target = key.replace(/\.?[^.]*$/, '');
        if (target !== 'world') add(SUBJECT_KINDS, target, spanInString(keySpan, 0, target.length));
      }
      visitValues(layer, (doc, keys) => {
        if (typeof doc.value !== 'string' || keys.at(-1) === 'description') return;
        const kinds = kindsAt(kind, keys, doc.value, names);
        if (kinds && doc.value[0] !== '=') return add(kinds, doc.value, insideOf(doc));
        for (const { text, span, word, position } of literalsIn(doc.value, doc.span)) {
          if (word === 'spawn' && position === 0) add(['species'], text, span);
          if ((word === 'is' || word === 'as') && position === 1) add(CREATURE_KINDS, text, span);
        }
      });
    }
  }
  // Elsewhere only its type tells that a text names a species.
  for (const code of [...codesByBehavior(model).values()].flatMap((codes) => [...codes])) {
    for (const { op, type, start, end } of nodesOf(code.expr)) {
      if (op === 'literal' && type.is === 'species' && /['"]/.test(code.text[start] ?? ''))
        add(['species'], code.text.slice(start + 1, end - 1), spanInString(quoted(code), start + 1, end - 1));
    }
  }
  return [...found.values()];
}

/** Where other files name a definition: what deleting it would break. */
export function referencesTo(content: Content, kind: FileKind, id: string): Location[] {
  const model = modelOf(content);
  const definition = findDefinition(model.catalog, kind, id);
  const own = ownFile(definition).span.source;
  return allReferences(model)
    .filter(({ target, span }) => target === definition && span.source !== own)
    .map(({ span }) => locate(span));
}

export const ownFile = ({ layers }: Definition): Doc =>
  layers.findLast((layer) => !Object.hasOwn(layer.value as object, 'patches'))!;
