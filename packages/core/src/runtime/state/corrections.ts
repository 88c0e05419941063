/** A result that earlier releases got wrong. A run that meets one may differ from theirs, and no other run does. */
export interface Correction {
  /** The first `REVISION` that has it. */
  readonly revision: number;
  /** What is now the case, as a clause. */
  readonly rule: string;
}

/** Kept in recordings. Raise it in a release that corrects a result, and list that result in docs/upgrading.md. */
export const REVISION = 1;

export const CORNERED: Correction = { revision: 1, rule: 'stepAway() no longer steps toward what it flees' };

export const WORLD_FORMULA: Correction = {
  revision: 1,
  rule: "a name under needs.world now reads the world's formula of that name",
};

/** Met only where a restore leaves a world other than release 0.1.0 did. Most changes were mended there too. */
export const RELOAD: Correction = {
  revision: 1,
  rule: 'a load or reload now fits all that a world holds to the edited content',
};
