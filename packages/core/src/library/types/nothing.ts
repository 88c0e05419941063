import type { ValueType } from '../define/value-type.ts';

/** What an action gives. */
export const voidType: ValueType = { name: 'void', spellings: [], zero: () => null, isData: () => false };

/** Stands in after a mistake, and allows everything, so that one mistake gives one error. No world runs with it. */
export const errorType: ValueType = {
  name: 'error',
  spellings: [],
  comparable: true,
  printable: true,
  storage: { columns: 'numbers', width: 1 },
  zero: () => null,
  isData: () => true,
};
