import { Type, type Static } from 'typebox';
import { description, expression, header, object, opt, point, table, text } from './parts.ts';
import { World } from './world.ts';

const moment = (about: string, fallback?: string) =>
  Type.Union([Type.Integer({ minimum: 0 }), Type.String({ minLength: 1 })], {
    description: `${about}, as steps or a duration such as "5h".${fallback ? ` Default: ${fallback}.` : ''}`,
  });
const range = (about: string) =>
  Type.Union([Type.Number({ minimum: 0 }), point('The least and the most.')], { description: about });

export const Expectation = object({
  id: opt(text('A name by which a child or a patch can change this item.')),
  description,
  who: opt(text('Who it is about: a spawn entry\'s "name", a behavior, a species or a trait.')),
  is: opt(text('A state that the creature must be in.')),
  holds: opt(expression('A condition on the creature, or on the world if there is no "who".')),
  emits: opt(text('An event that the creature must emit.')),
  data: opt(table(Type.Unknown(), 'Fields that the event must have. Give a creature by name.')),
  exists: opt(
    Type.Union([Type.Boolean(), Type.Integer({ minimum: 0 })], {
      description: 'Whether there must be such a creature, or exactly how many.',
    }),
  ),
  times: opt(range('How often it must emit: a count, or [least, most]. Default: at least once.')),
  when: opt(
    Type.Enum(['sometime', 'always', 'never'], {
      description: 'Whether it must be true on some step, on all, or on none. Default: "sometime".',
    }),
  ),
  from: opt(moment('The first moment that counts', 'the start')),
  by: opt(moment('The last moment that counts', 'the end')),
  at: opt(moment('The only moment that counts')),
  firstAt: opt(moment('When it must first be true')),
  share: opt(range('The least share of seeds that must meet it, from 0 to 1, or [least, most]. Default: 1.')),
});
export type Expectation = Static<typeof Expectation>;

const { space, params, vars, spawn, script } = World.properties;

export const Scenario = object({
  ...header,
  world: text('The world to start from.'),
  space,
  params,
  vars,
  spawn,
  script,
  set: opt(table(Type.Unknown(), 'Overrides of parameters, as in { "rabbit.speed": 0 }.')),
  for: moment('How long to run'),
  seed: World.properties.seed,
  seeds: opt(
    Type.Integer({ minimum: 1, maximum: 100_000, description: 'How many seeds in a row to run. Default: 1.' }),
  ),
  expect: Type.Array(Expectation, { minItems: 1, description: 'What should happen.' }),
});
export type Scenario = Static<typeof Scenario>;
