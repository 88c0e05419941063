import { ContentError } from '@ethogram/core';

/** Runs work that reads every name in the packs. If they are past a limit, the error starts with `outcome` and says why. */
export function sayingLimits<T>(outcome: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const limit = error instanceof ContentError && error.diagnostics.find(({ code }) => code === 'limit');
    if (!limit) throw error;
    throw new Error(`${outcome}, because of ${limit.file}. ${limit.message}`, { cause: error });
  }
}
