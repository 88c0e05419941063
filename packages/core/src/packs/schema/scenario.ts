import { Type, type Static } from 'typebox';
import { description, expression, header, object, opt, point, table, text } from './parts.ts';
import { World } from './world.ts';

const moment = (about: string) =>
  Type.Union([Type.Integer({ minimum: 0 }), Type.String({ minLength: 1 })], {
    description: `${about}: a duration such as "5h", or steps.`,
  });
const range = (about: string) =>
  Type.Union([Type.Number({ minimum: 0 }), point('The least and the most.')], { description: about });

export const Expectation = object({
  id: opt(text('A name by which a child or a patch can change this entry.')),
  description,
  who: opt(text('The name of a spawn entry, or a behavior, species or trait.')),
  is: opt(text('A state that it is in.')),
  holds: opt(expression('A condition on its fields.')),
  emits: opt(text('An event that it emits.')),
  data: opt(table(Type.Unknown(), 'Fields that the event must have. A creature is given by name.')),
  exists: opt(
    Type.Union([Type.Boolean(), Type.Integer({ minimum: 0 })], {
      description: 'Whether there is such a creature, or exactly how many.',
    }),
  ),
  times: opt(range('How often it emits the event.')),
  when: opt(Type.Enum(['sometime', 'always', 'never'], { description: 'Default "sometime".' })),
  from: opt(moment('The first moment that counts')),
  by: opt(moment('The last moment that counts')),
  at: opt(moment('The one moment that counts')),
  firstAt: opt(moment('The moment at which it is so, having not been so before')),
  share: opt(range('The least share of the seeds on which it must be met. Default 1.')),
});
export type Expectation = Static<typeof Expectation>;

const { space, params, vars, spawn, script } = World.properties;

export const Scenario = object({
  ...header,
  world: text('Id of the world to start from.'),
  space,
  params,
  vars,
  spawn,
  script,
  set: opt(table(Type.Unknown(), 'Overrides of parameters, by "species.parameter".')),
  for: moment('How long to run'),
  seed: World.properties.seed,
  seeds: opt(Type.Integer({ minimum: 1, maximum: 100_000, description: 'How many seeds in a row to run. Default 1.' })),
  expect: Type.Array(Expectation, { minItems: 1, description: 'What should happen.' }),
});
export type Scenario = Static<typeof Scenario>;
