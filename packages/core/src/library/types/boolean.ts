import { storedAsNumber, type ValueType } from '../define/value-type.ts';

export const booleanType: ValueType = {
  name: 'boolean',
  comparable: true,
  printable: true,
  zero: () => false,
  isData: (data) => typeof data === 'boolean',
  advise: (data) => (data === 'true' || data === 'false' ? { hint: 'Write it without quotes.' } : undefined),
  ...storedAsNumber({
    decode: (_state, _slot, stored) => stored !== 0,
    encode: (_state, _slot, value) => (value ? 1 : 0),
    compileDecode: (_w, stored) => `${stored} !== 0`,
    compileEncode: (_w, value) => `${value} ? 1 : 0`,
  }),
};
