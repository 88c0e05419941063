/** What docs/lint.md says of a warning. The texts are Markdown. */
export interface WarningMeaning {
  readonly meaning: string;
  /** The cases that look like it but get no warning, as a sentence that follows "There is no warning if". */
  readonly notGiven: string;
}

/** Every warning that loading gives. `npm run docs` writes them into a table of docs/lint.md. */
export const loadCodes = {
  conflict: {
    meaning:
      "Two packs undo each other's changes, or [give a different result in the other order](packs.md#resolve-a-conflict-between-mods).",
    notGiven: 'One of the packs requires the other.',
  },
  'shadowed-id': {
    meaning: 'A definition [takes over a bare id](packs.md#use-full-ids-in-your-code) from a required pack.',
    notGiven: 'The file is a patch.',
  },
  'unfit-need': {
    meaning: "A world's formula for a name in `needs` takes arguments or has another type, so the stand-in is used.",
    notGiven: 'The world lacks the name.',
  },
  'in-obstacle': {
    meaning: 'A creature is placed in an obstacle, and goes to a free place nearby.',
    notGiven: 'The place is only known while the world runs.',
  },
  'named-too-soon': {
    meaning: 'A starting value names a creature that is not spawned yet, so the variable starts without it.',
    notGiven: 'The creature is spawned while the world runs.',
  },
  'hides-handler': {
    meaning: 'A state and one around it have an `on` for the same event. Only the inner one runs.',
    notGiven: 'The inner transition has a `description`.',
  },
  'resets-regions': {
    meaning: 'A transition also [restarts regions](lint.md#restarting-other-regions) in which it has no target.',
    notGiven: 'It has a `description`, or aims at the parallel state or its history.',
  },
  'unknown-option': {
    meaning: 'The game passes a misspelled option or an unknown limit. No comment silences this.',
    notGiven: "The option is not like any of Ethogram's.",
  },
  'wrong-type': {
    meaning: 'The game passes a limit that is not a number. No comment silences this.',
    notGiven: '',
  },
} satisfies Record<string, WarningMeaning>;

export type LoadCode = keyof typeof loadCodes;
