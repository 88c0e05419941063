/** A word whose arguments are not plain values, so that the checker gives it a node of its own. */
export interface Form {
  readonly name: string;
  readonly args: readonly string[];
  readonly returns: string;
  readonly effect?: 'chance' | 'action';
  readonly description: string;
}

export const setForms: Form[] = [
  {
    name: 'any',
    args: ['set: set', 'test?: boolean'],
    returns: 'boolean',
    description: 'Whether the set has anyone, or anyone for whom a test of `it` holds.',
  },
  {
    name: 'count',
    args: ['set: set', 'test?: boolean'],
    returns: 'number',
    description: 'How many are in the set, or how many pass a test of `it`.',
  },
  {
    name: 'sum',
    args: ['set: set', 'value: number or vector'],
    returns: 'number or vector',
    description: 'Adds up a value of `it` over the set.',
  },
  {
    name: 'mean',
    args: ['set: set', 'value: number or vector'],
    returns: 'number or vector',
    description: 'The mean of a value of `it` over the set; zero if it is empty.',
  },
  {
    name: 'first',
    args: ['set: set', 'test?: boolean'],
    returns: 'creature',
    description: 'The first of the set, or the first to pass a test of `it`; null if there is none.',
  },
  {
    name: 'pick',
    args: ['set: set'],
    returns: 'creature',
    effect: 'chance',
    description: 'One of the set, by chance; null if it is empty.',
  },
];

export const creatureForms: Form[] = [
  {
    name: 'matches',
    args: ['who: creature', 'state: text'],
    returns: 'boolean',
    description: 'Whether a creature is in a state, given by its path, its own name, `#id` or a tag.',
  },
  {
    name: 'is',
    args: ['who: creature', 'kind: text'],
    returns: 'boolean',
    description: 'Whether a creature is there and of a behavior, species or trait.',
  },
  {
    name: 'as',
    args: ['who: creature', 'kind: text'],
    returns: 'creature',
    description: 'The creature, typed so that the fields of that kind can be read; null if it is not one.',
  },
  {
    name: 'spawn',
    args: ['species: species or creature', 'options?: { count, at, state, vars, members, territory }'],
    returns: 'creature',
    effect: 'action',
    description:
      'Makes a creature of a species, or one like another. Gives null, with a warning, if there is no room; with `count`, the last one.',
  },
  {
    name: 'send',
    args: ['to: creature', 'event: text', 'data?: { … }'],
    returns: 'void',
    effect: 'action',
    description: 'Has a creature hear an event at its next turn. Does nothing if it is gone.',
  },
  {
    name: 'emit',
    args: ['event: text', 'data?: { … }'],
    returns: 'void',
    effect: 'action',
    description: 'Tells the game. Creatures in the data become their ids.',
  },
];
