import { Type, type Static } from 'typebox';
import { Argument, args, formulas, params, senses, vars, varsOf } from './fields.ts';
import {
  computed,
  declaration,
  description,
  expression,
  flag,
  header,
  object,
  oneOrMany,
  opt,
  orderedTable,
  table,
  text,
  timeUnit,
  todo,
} from './parts.ts';

// Items and states contain themselves, so their types are written out and their schemas are referred to by name.

export type Item = string | Rule;
export interface Rule {
  id?: string;
  description?: string;
  guard?: string;
  actions?: Item | Item[];
  target?: string | string[];
  reenter?: boolean;
  first?: Item[];
  each?: string;
  best?: Item[];
  inertia?: number | string;
  score?: number | string;
  while?: string;
  cooldown?: number | string;
  every?: number | string;
  meta?: unknown;
}

const item = Type.Unsafe<Item>(Type.Ref('#/definitions/item'));
export const actions = (about: string) => opt(oneOrMany(item, about));

const amount = (about: string) =>
  opt(Type.Union([Type.Number(), Type.String({ minLength: 1 })], { description: about }));

const meta = opt(Type.Unknown({ description: 'Any JSON, for your own tools, as in XState. It never affects a run.' }));

const transitionKeys = {
  id: opt(text('A name by which a child or a patch can change this item.')),
  description,
  guard: opt(expression('A condition, such as "hunger > 0.5". Default: true.')),
  actions: actions('What to do when the guard is true.'),
  target: opt(
    oneOrMany(
      Type.String({ minLength: 1 }),
      'The state to enter: "sibling", ".child" or "#id". Add ".name" to go deeper. A list enters several regions at once.',
    ),
  ),
  reenter: opt(flag('Makes the creature leave the target and enter it again, if it is already there.')),
  meta,
};

const Transition = object(transitionKeys);
export type Transition = Static<typeof Transition>;
const Transitions = oneOrMany(
  Type.Union([Type.String({ minLength: 1 }), Transition]),
  'A target, a transition, or a list of which the first that holds is taken.',
);
export type Transitions = Static<typeof Transitions>;
const transitions = (about: string) =>
  Type.Unsafe<Transitions>(Type.Ref('#/definitions/transitions', { description: about }));

const Invoke = object(
  {
    description,
    src: expression('The call of the task, such as "followPath(target)". Its arguments are read once, after "entry".'),
    onDone: opt(transitions('Where to go when the task is done.')),
    onError: opt(transitions('Where to go when the task fails.')),
  },
  'A task of the game to run. Leaving the state cancels it.',
);
export type Invoke = Static<typeof Invoke>;

const stateKeys = {
  type: opt(
    Type.Enum(['atomic', 'compound', 'parallel', 'history', 'final'], {
      description:
        'A "parallel" state has all its children active. A "history" state leads back to where its parent was. A "final" state ends its parent. Default: "compound" with children, or else "atomic".',
    }),
  ),
  initial: opt(text('The child to enter first.')),
  tags: opt(oneOrMany(Type.String(), 'Labels that matches() accepts in place of the state.')),
  meta,
  entry: actions('Runs when the state is entered.'),
  exit: actions('Runs when a transition leaves the state, but not on a removal, a fault or a reload.'),
  onRemove: actions('Runs just before a creature in this state is removed.'),
  tick: actions('Runs each step, before the "tick" of any child. Only here can a rule have a target.'),
  lateTick: actions("Runs at the end of the creature's turn, if the state is active then."),
  on: opt(
    table(
      transitions('What to do on this event: a target, a transition, or a list of them.'),
      'What to do on each event. The key "*" hears every event.',
    ),
  ),
  after: opt(
    orderedTable(
      transitions('What to do after this delay: a target, a transition, or a list of them.'),
      'What to do once the state has been active for a delay: a duration such as "3s", a field, or a number of milliseconds.',
    ),
  ),
  always: opt(transitions('Transitions that are taken as soon as their guard is true.')),
  invoke: opt(Invoke),
  onDone: opt(transitions('Where to go when the children reach a final state.')),
  onError: opt(transitions('Where to go on a failed claim or task, or an "error" state, in or below this state.')),
};

const StateWithoutChildren = object({
  id: opt(text('Lets any target in the behavior reach this state as "#id".')),
  description,
  ...stateKeys,
  history: opt(
    Type.Enum(['shallow', 'deep'], {
      description:
        'A "shallow" history remembers the active child, and a "deep" one also the states inside it. Default: "shallow".',
    }),
  ),
  target: opt(
    oneOrMany(
      Type.String({ minLength: 1 }),
      'Where a history state leads if it remembers nothing yet. Default: where its parent starts.',
    ),
  ),
  error: opt(flag('Makes a final state take the nearest "onError" in place of "onDone".')),
  claims: opt(
    object(
      {
        on: expression("An expression for the slot's owner, read once."),
        slot: text('One of the owner\'s "slots".'),
      },
      'A slot to hold while in this state. A failed claim takes the nearest "onError".',
    ),
  ),
  uses: opt(text("A behavior to use as a part. Its states become this state's children.")),
  with: opt(table(Type.Unknown(), 'A value or an expression for each argument of the part.')),
});
export type State = Static<typeof StateWithoutChildren> & { states?: Record<string, State> };
const states = opt(
  table(Type.Unsafe<State>(Type.Ref('#/definitions/state')), 'The states inside this one, called its children.'),
);

export const Routine = declaration('actions', {
  args,
  actions: oneOrMany(item, 'What it does. Its rules cannot have targets.'),
  description,
  todo,
});
export type Routine = Static<typeof Routine>;
export const routines = opt(
  table(Routine, 'Named action lists. A list, an action or a rule is short for { "actions": list }.'),
);

const typedNames = (about: string) => opt(oneOrMany(Type.String(), about));

const ExpectedTask = object({
  description,
  args: typedNames('Its arguments in order, as "name: type", or "name?: type" if optional.'),
  takes: opt(text('How long it takes without the game, such as "2s". Default: until something ends it.')),
  done: typedNames('The fields of its answer when done, as "name: type".'),
  fail: typedNames('The fields of its answer on failure, as "name: type".'),
  todo,
});
export type ExpectedTask = Static<typeof ExpectedTask>;

export const renames = opt(
  object(
    {
      states: opt(table(Type.String(), 'Maps each old path of a state to its new one, such as "hunting.stalking".')),
      vars: opt(table(Type.String(), 'Maps each old name of a variable to its new one.')),
    },
    'New names, so that old saves and running worlds carry over.',
  ),
);

export const Behavior = object({
  ...header,
  timeUnit,
  params,
  args: opt(
    table(
      Argument,
      'The arguments of a part, which a state gives under "with". A behavior cannot have both these and "params".',
    ),
  ),
  vars,
  members: opt(
    object(
      {
        count: opt(computed('How many members a herd starts with. Default: 1.')),
        vars: varsOf("Each member's variables."),
      },
      'Makes each creature a herd. Its animals are the set "members".',
    ),
  ),
  slots: opt(
    table(
      Type.Union([Type.Integer({ minimum: 0 }), Type.String({ minLength: 1 })]),
      'What others can claim, such as a bed. A number or a parameter says how many may hold each at once.',
    ),
  ),
  needs: opt(
    object(
      {
        world: varsOf('Fields of the world, read as "world.name".'),
        tiles: varsOf('Tile values, read as "tile().name".'),
        self: varsOf('Variables of the behavior that uses this one as a part.'),
      },
      'Values that the behavior reads but does not own. If one is missing, its "initial" here stands in.',
    ),
  ),
  events: opt(
    table(
      table(Argument, 'Fields of the event.'),
      'Events that carry data or that the editor should offer, with their fields. A field\'s "min" and "max" only size the editor\'s control, and are not enforced.',
    ),
  ),
  formulas,
  senses,
  routines,
  tasks: opt(table(ExpectedTask, "Stand-ins for the game's tasks. The game's task of the same name takes over.")),
  renames,
  ...stateKeys,
  states,
});
export type Behavior = Static<typeof Behavior>;

/** What `#/definitions/…` refers to. */
export const definitions = {
  item: Type.Union([
    expression('An action.'),
    object({
      ...transitionKeys,
      first: opt(
        Type.Array(item, {
          description: 'Follows only the first of these rules whose guard is true.',
        }),
      ),
      each: opt(expression('Runs the guard and actions for each item, called "it", of a set, list, table or memory.')),
      best: opt(
        Type.Array(item, {
          description: 'Follows only the option with the highest "score" above 0.',
        }),
      ),
      inertia: amount('Beside "best", a bonus for the option whose target is active. Default: 0.'),
      score: amount(
        'How much the creature wants this option of a "best", as a number or an expression. Every option needs one.',
      ),
      while: opt(expression('In a "tick", a condition that replaces "guard" while the target is active.')),
      cooldown: amount(
        'In a "tick", how long the guard counts as false after the rule has run or its target was left. Give a field or a duration such as "10s".',
      ),
      every: amount('In a "tick", how often the rule is checked. Give a field or a duration such as "1s".'),
    }),
  ]),
  transitions: Transitions,
  state: object({ ...StateWithoutChildren.properties, states }),
};
