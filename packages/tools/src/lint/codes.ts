import { loadCodes, type WarningMeaning } from '#toolkit';

/** Every warning that `lint` gives. `npm run docs` writes them into a table of docs/lint.md. */
export const lintCodes = {
  'impossible-guard': {
    meaning: 'A guard can never be true, such as `hunger > 1.1` when hunger stops at 1.',
    notGiven: 'It is turned off by parameters alone, such as `canFly`, and some species turns it on.',
  },
  'shadowed-rule': {
    meaning: "An earlier rule, or a parent's, always wins over this one.",
    notGiven: 'Something between them writes what they test, or the earlier one depends on chance.',
  },
  'losing-option': {
    meaning: 'An option of a `best` never scores above 0, or another is always open and scores more.',
    notGiven: '`inertia` could close the gap, the other has a `cooldown`, or it can win in some species.',
  },
  flapping: {
    meaning: 'A creature flips back and forth between two states.',
    notGiven:
      'Either guard waits, rolls chance or has a cooldown, the switch itself writes the value, or a counter skips the range.',
  },
  'unreachable-state': {
    meaning: 'No species can reach a state.',
    notGiven: 'A spawn starts there, or a child behavior leads there.',
  },
  'dead-end-state': {
    meaning: 'A state that is not `final` has no way out.',
    notGiven: 'The creature can remove itself, or there is no other state.',
  },
  'replaced-list': {
    meaning:
      'A list [replaces an inherited one](#adding-to-an-inherited-list) that held the only way into a state, or the only write to a variable that a transition tests.',
    notGiven: 'You write an operator, `null` or `[]`, or the new list gives the same guard another target.',
  },
  'resets-regions': loadCodes['resets-regions'],
  'double-move': {
    meaning: 'A creature [moves twice](#moving-twice) in one step, so the two speeds add up.',
    notGiven:
      'One speed is 0, or something may keep the moves apart: guards, or regions that follow the same events or values.',
  },
  'move-under-every': {
    meaning: 'A move by one step is in a rule with `every`, so the creature stands still in between.',
    notGiven:
      "The move is among a transition's actions, its speed is 0, or the time is no longer than any world's step.",
  },
  'unhandled-claim': {
    meaning: 'No `onError` leads out of a claim, so the creature faults if it is refused or lost.',
    notGiven: 'The behavior is only extended or used, and always with an `onError`.',
  },
  'unhandled-failure': {
    meaning: "No `onError` handles a task's failure, so the creature would fault.",
    notGiven: 'The task declares no data under `fail`, or the behavior is always extended or used with an `onError`.',
  },
  'unused-slot': {
    meaning: 'No state anywhere claims a slot of that name.',
    notGiven: '',
  },
  'unused-param': {
    meaning: "No expression reads a parameter, or one of a behavior's `args`.",
    notGiven: 'A child behavior, another creature, a slot, a look or a scenario names it.',
  },
  'unused-var': {
    meaning: 'No expression reads or writes a variable.',
    notGiven:
      'A child behavior, another creature, a slot, a look or a scenario names it. Writing it is enough, since the game may read it.',
  },
  'short-delay': {
    meaning: 'A key of `after` is a bare number under 16. That means milliseconds, so `"3"` probably meant `"3s"`.',
    notGiven: '',
  },
  'broken-rename': {
    meaning: '`renames` leads to a state or variable that does not exist.',
    notGiven: 'The new name is itself renamed.',
  },
  'unknown-tag': {
    meaning: '`hasTag` asks for a tag that no species has.',
    notGiven: 'The tag is only known while the world runs, or there are no species yet.',
  },
  'unknown-need': {
    meaning: 'A name in `needs` looks misspelled: no world has it, but one has a similar name.',
    notGiven: 'The similar name has another type, or the behavior needs that one too.',
  },
  'unknown-terrain': {
    meaning:
      'A terrain in `prefers`, or compared with `terrain()`, looks misspelled: no world has it, but one has a similar name.',
    notGiven: 'No name is similar, since the terrain may belong to a world in another pack.',
  },
  'unknown-in-look': {
    meaning: 'A `look` names a field, a state or a tile value that does not exist.',
    notGiven: '',
  },
  'xstate-event': {
    meaning: 'An `on` waits for an event that only XState sends, such as `done.invoke.load`.',
    notGiven: 'It is declared under `events`.',
  },
  'unhandled-event': {
    meaning: 'No creature that could receive an event from `send` or a script has an `on` for it.',
    notGiven: 'It is sent with `emit`, which is for the game.',
  },
  'unbounded-sense': {
    meaning:
      'At least 500 creatures run a [sense with no range](#senses-with-no-range) on every step, and it finds at least 500 creatures or tiles.',
    notGiven: 'The sense has `from`, a guard or a state may keep it from running, or a spawn count is an expression.',
  },
  'still-to-write': {
    meaning: 'A parameter, variable, routine or task has `"todo": true`.',
    notGiven: 'It is a task that the game defines.',
  },
  'unfinished-lint': {
    meaning: 'Lint or the check of scenarios [stopped early](#very-large-packs). No comment silences this.',
    notGiven: '',
  },
  'unknown-warning': {
    meaning: 'An `ethogram-ignore` comment names a code that is not on this page.',
    notGiven: 'The word is in the reason, after a colon.',
  },
} satisfies Record<string, WarningMeaning>;

export type LintCode = keyof typeof lintCodes;
