import { Type, type Static } from 'typebox';
import { actions, renames, routines } from './behavior.ts';
import { formulas, params, senses, settings, vars } from './fields.ts';
import { WorldLook } from './look.ts';
import { computed, description, flag, header, object, oneOrMany, opt, point, table, text, timeUnit } from './parts.ts';
import { formerIds } from './species.ts';
import { Territory } from './territory.ts';

const values = (about: string) => table(Type.Unknown(), about);

export const SpawnEntry = object({
  id: opt(text('A name by which a child or a patch can change this item.')),
  description,
  species: text('The species to spawn.'),
  name: opt(text("The creature's name, for scripts and the command.")),
  count: opt(computed('How many to spawn. Default: 1.')),
  traits: opt(Type.Array(Type.String(), { description: "Traits to add to the species' own." })),
  state: opt(text('The state to start in, such as "hunting.stalking". Default: the initial one.')),
  ...settings,
  at: opt(point('Where to spawn, as [x, y]. Default: a random free place, or [0, 0] in the space "none".')),
  apart: opt(flag('Gives each creature a tile where none has been placed yet. With "at", it takes the nearest.')),
  territory: opt(Territory),
  members: opt(
    Type.Union([computed('How many.'), Type.Array(values('Variables of one member.'), { minItems: 1 })], {
      description: "How many members a herd has, or each member's variables. Default: as its behavior says.",
    }),
  ),
});
export type SpawnEntry = Static<typeof SpawnEntry>;

export const ScriptEntry = object({
  id: opt(text('A name by which a child or a patch can change this item.')),
  description,
  tick: Type.Integer({ minimum: 1, description: 'The step at whose start it happens.' }),
  to: text('Who it happens to: a spawn entry\'s "name", a species, or "world".'),
  event: opt(text('An event to send.')),
  done: opt(text('A running task to end as done.')),
  fail: opt(text('A running task to end as failed.')),
  data: opt(values("The fields of the event or the task's answer. Give a creature by name or id.")),
  set: opt(values('New values for variables.')),
  at: opt(point('Where to put the creature.')),
  remove: opt(flag('Removes the creature.')),
});
export type ScriptEntry = Static<typeof ScriptEntry>;

export const World = object({
  ...header,
  step: opt(text('The length of a step, such as "100ms", "1min" or "60Hz". Default: "1s".')),
  seed: opt(
    Type.Integer({
      minimum: 0,
      description: 'The seed for all chance, unless the game or the command gives another. Default: 1.',
    }),
  ),
  timeUnit,
  space: opt(
    Type.Unsafe<{ type: string }>({
      supplied: 'spaces',
      description: 'The ground that creatures live on. Default: { "type": "none" }.',
    }),
  ),
  order: opt(oneOrMany(Type.String(), 'Behaviors, species or traits that take their turns first, group by group.')),
  shuffle: opt(flag('Shuffles the turns in every step, within each group of "order". Otherwise they go by id.')),
  params,
  vars,
  formulas,
  senses,
  routines,
  renames,
  tick: actions('Runs each step, before any creature acts. Its rules cannot have targets.'),
  spawn: opt(Type.Array(SpawnEntry, { description: 'The creatures at the start.' })),
  script: opt(Type.Array(ScriptEntry, { description: 'Things that happen at fixed steps.' })),
  look: opt(WorldLook),
  formerIds,
});
export type World = Static<typeof World>;
