import { patchesKey } from '../../packages/core/scripts/written-schema.ts';
import { KINDS } from '../../packages/core/src/packs/schema/generated/kinds.ts';
import type { Shape } from '../../packages/core/src/packs/schema/shape.ts';
import { describedSchema } from '../../packages/core/src/toolkit/standard-format.ts';
import type { Table } from '../marked-tables.ts';
import { keyTables } from './key-tables.ts';
import { isSame, objectsIn, type Section } from './sections.ts';

/** The object at the end of a path of keys, such as `world.spawn`. It passes through lists and tables. */
function at(path: string, from?: Shape): Shape {
  const keys = path.split('.');
  const objectIn = (shape: Shape) => objectsIn(shape, describedSchema)[0]!.shape;
  const start = from ?? objectIn(describedSchema(keys.shift()!));
  return keys.reduce((shape, key) => objectIn(shape.properties![key]!), start);
}

/** An object with the keys that all of these have alike. */
function intersection(first: Shape, ...rest: Shape[]): Shape {
  const isShared = ([key, part]: [string, Shape]) => rest.every(({ properties }) => isSame(properties![key], part));
  return { ...first, properties: Object.fromEntries(Object.entries(first.properties!).filter(isShared)) };
}

/** Every section points to the common keys for those that it has. */
function section(shape: Shape, one: string, many: string, more: Partial<Section> = {}): Section {
  const beyond = ['common', ...(more.beyond ?? [])];
  return { shape, nouns: [one, many], anchor: many.replaceAll(' ', '-'), ...more, beyond };
}

/** The keys that mean the same in objects of many kinds. */
function commonKeys(): Section {
  const { description, id, meta } = at('transitions').properties!;
  const { args, todo } = at('behavior.routines').properties!;
  const properties = { description: description!, id: id!, args: args!, todo: todo!, meta: meta! };
  return { shape: { properties }, nouns: ['common key', 'common keys'], anchor: 'common-keys' };
}

/** The schema lets a count be any number, but the checker wants a whole one. */
const COUNT = 'Whole number or `"=expression"`';

function fileSections(): Record<string, Section> {
  const kinds = Object.keys(KINDS).map((kind) => at(kind));
  const header = intersection(at('behavior'), ...kinds);
  const definition = { ...header, properties: { ...header.properties, patches: patchesKey('definition') } };
  const sections: Record<keyof typeof KINDS, Section> = {
    behavior: section(at('behavior'), 'behavior', 'behaviors', {
      beyond: ['definition', 'state'],
      without: ['onDone'],
      takes: { 'members.count': COUNT },
    }),
    species: section(at('species'), 'species', 'species', { beyond: ['definition'] }),
    trait: section(at('trait'), 'trait', 'traits', { beyond: ['definition', 'species', 'behavior'] }),
    world: section(at('world'), 'world', 'worlds', { beyond: ['definition', 'behavior', 'species'] }),
    scenario: section(at('scenario'), 'scenario', 'scenarios', { beyond: ['definition', 'world'] }),
  };
  return {
    pack: section(at('pack'), 'pack', 'packs', { anchor: 'packjson', beyond: ['definition'] }),
    definition: section(definition, 'definition', 'definitions', { anchor: 'keys-of-every-definition' }),
    ...sections,
  };
}

function behaviorSections(): Record<string, Section> {
  const [param, variable, argument] = [at('behavior.params'), at('behavior.vars'), at('behavior.args')];
  const anchor = 'transitions-and-rules';
  return {
    field: section(intersection(param, variable, argument), 'field', 'fields', {
      hasTextForm: true,
      also: [at('items', param)],
    }),
    param: section(param, 'parameter', 'parameters', { beyond: ['field'] }),
    variable: section(variable, 'variable', 'variables', { beyond: ['field'], also: [at('vars', variable)] }),
    argument: section(argument, 'argument', 'arguments', { hasTextForm: true, beyond: ['field', 'variable'] }),
    formula: section(at('behavior.formulas'), 'formula', 'formulas'),
    sense: section(at('behavior.senses'), 'sense', 'senses'),
    routine: section(at('behavior.routines'), 'routine', 'routines'),
    task: section(at('behavior.tasks'), 'task', 'tasks'),
    state: section(at('state'), 'state', 'states'),
    transition: section(at('transitions'), 'transition', 'transitions', {
      anchor,
      hasTextForm: true,
      asList: 'transitions',
    }),
    rule: section(at('item'), 'rule', 'rules', {
      anchor,
      hasTextForm: true,
      asList: 'action list',
      beyond: ['transition'],
      takes: { cooldown: 'Text', every: 'Text' },
    }),
  };
}

function worldSections(): Record<string, Section> {
  const spaces = at('world').properties!['space']!.anyOf!;
  const nameOf = (space: Shape) => space.properties!['type']!.const as string;
  const space = (name: string) => spaces.find((each) => nameOf(each) === name)!;
  return {
    ...Object.fromEntries(
      spaces.map((shape) => [
        nameOf(shape),
        section(shape, nameOf(shape), nameOf(shape), { anchor: `the-space-${nameOf(shape)}` }),
      ]),
    ),
    obstacle: section(at('obstacles', space('plane')), 'obstacle', 'obstacles'),
    grid: section(at('grid', space('plane')), 'grid', 'grids', { beyond: ['tiles'] }),
    terrain: section(at('terrains', space('tiles')), 'terrain', 'terrains'),
    tileValue: section(at('values', space('tiles')), 'tile value', 'tile values', {
      beyond: ['variable'],
      without: ['of', 'oneOf', 'items', 'capacity', 'vars', 'forgetAfter', 'shared', 'control', 'todo'],
    }),
    spawn: section(at('world.spawn'), 'spawn entry', 'spawn entries', {
      beyond: ['species'],
      takes: { count: COUNT, members: `${COUNT}, or list of tables` },
    }),
    script: section(at('world.script'), 'script entry', 'script entries'),
    look: section(at('species.look'), 'look', 'looks', { also: [at('species.look.states')] }),
    worldLook: section(at('world.look'), 'look', 'looks'),
    expectation: section(at('scenario.expect'), 'expectation', 'expectations'),
  };
}

/** The tables of docs/format.md. */
export const formatTables = (): Record<string, Table> =>
  keyTables({
    sections: { common: commonKeys(), ...fileSections(), ...behaviorSections(), ...worldSections() },
    resolve: describedSchema,
  });
