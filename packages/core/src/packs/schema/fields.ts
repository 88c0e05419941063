import { Type, type Static } from 'typebox';
import {
  declaration,
  description,
  expression,
  flag,
  number,
  object,
  oneOrMany,
  opt,
  orderedTable,
  table,
  text,
  todo,
} from './parts.ts';
import { ref } from './shape.ts';

const plain = {
  type: opt(
    Type.Unsafe<string>({
      supplied: 'types',
      description: 'What kind of value it holds. Default: the type of its value.',
    }),
  ),
  of: opt(
    text('For a creature, member, species, set or memory, the behavior, species or trait that it must belong to.'),
  ),
  oneOf: opt(Type.Array(Type.String(), { minItems: 1, description: 'The only texts that a string may hold.' })),
  min: opt(number('The lowest value. A parameter below it is an error, and a variable stops there.')),
  max: opt(number('The highest value. A parameter above it is an error, and a variable stops there.')),
  unit: opt(text('A unit for the editor to show, such as "m/s".')),
  description,
};

const typed = {
  ...plain,
  items: opt(
    Type.Union([Type.String(), object({ ...plain, items: opt(Type.Unknown({ description: 'Lists do not nest.' })) })], {
      description: 'What a list or table holds, written like an argument.',
    }),
  ),
};

export const Param = declaration('default', {
  ...typed,
  default: Type.Unknown({ description: 'The value, unless a species, trait or spawn entry sets another.' }),
  step: opt(Type.Number({ exclusiveMinimum: 0, description: 'How far one notch of its slider moves it.' })),
  group: opt(Type.String({ minLength: 1, description: 'Its heading in the editor, such as "Hunting".' })),
  todo,
});
export type Param = Static<typeof Param>;

const changing = {
  ...typed,
  initial: opt(
    Type.Unknown({
      description: 'The starting value, or an expression such as "=random()". Default: zero, false or empty.',
    }),
  ),
  shared: opt(flag('Lets other creatures write this variable.')),
  capacity: opt(
    Type.Integer({
      minimum: 1,
      description: 'The most items in a list, table or memory. Those types require it.',
    }),
  ),
};
const recordVars = opt(table(declaration('initial', changing), 'The variables of each record in a memory.'));

export const Var = declaration('initial', {
  ...changing,
  control: opt(flag('Gives it a control in the editor.')),
  vars: recordVars,
  forgetAfter: opt(expression('How long a record lasts. Give a field or a duration such as "30s". Default: forever.')),
  todo,
});
export type Var = Static<typeof Var>;

/** An argument of a formula, sense or routine, or a field of an event. A string is a type, or a kind of creature. */
export const Argument = Type.Union([
  Type.String(),
  object({
    ...typed,
    vars: recordVars,
    default: opt(Type.Unknown({ description: 'The value if the caller or sender leaves it out.' })),
  }),
]);
export type Argument = Static<typeof Argument>;
export const args = opt(orderedTable(Argument, 'Its arguments, in order. Each is a type, or a kind of creature.'));

export const Formula = declaration('value', {
  args,
  value: expression('The expression to work out.'),
  description,
});
export type Formula = Static<typeof Formula>;

export const Sense = object({
  args,
  of: opt(text('The behavior, species or trait to look for. Default: every creature.')),
  tiles: opt(
    flag(
      'Finds passable tiles in place of creatures, and takes no "of". Default: "true" if "from" is a list of tiles.',
    ),
  ),
  from: opt(expression('A set, list or memory to search, such as "members". Default: the whole world.')),
  within: opt(
    Type.Union([Type.Number({ minimum: 0 }), Type.String({ minLength: 1 })], {
      description: 'Its range, as a number or an expression. The edge is included. Default: any distance.',
    }),
  ),
  around: opt(expression('An expression for the place to look around. Default: the creature itself.')),
  cone: opt(
    Type.Union([Type.Number({ minimum: 0, maximum: 360 }), Type.String({ minLength: 1 })], {
      description:
        'The whole angle of view in degrees, centered on the heading. It may be an expression. Default: all around.',
    }),
  ),
  visible: opt(flag('Leaves out those behind something "opaque".')),
  where: opt(expression('A condition that each candidate, called "it", must pass.')),
  orderBy: opt(
    oneOrMany(
      Type.String({ minLength: 1 }),
      'Expressions to sort by, lowest first. Without them or in a tie, the nearest comes first, and then the lowest id, or row and column for tiles. Members go by id, and a list or memory keeps its order.',
    ),
  ),
  description,
});
export type Sense = Static<typeof Sense>;

export const params = opt(table(Param, 'Values that you tune. A bare value is short for { "default": value }.'));
export const varsOf = (about: string) => opt(table(Var, about));
export const vars = varsOf('Values that change during a run. A bare value is short for { "initial": value }.');
export const formulas = opt(table(Formula, 'Named expressions. A text is short for { "value": text }.'));
export const senses = opt(table(Sense, 'Named searches for creatures or tiles.'));

const valuesFor = (name: 'param' | 'var', about: string) =>
  Type.Record(Type.String(), Type.Unknown(), { description: about, settings: ref(name) });

/** Values for fields declared elsewhere. They are checked once merged onto the declarations. */
export const settings = {
  params: opt(valuesFor('param', "Values for the behavior's parameters.")),
  vars: opt(valuesFor('var', "Starting values for the behavior's variables.")),
};
