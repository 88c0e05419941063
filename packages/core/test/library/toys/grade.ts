import { storedAsNumber } from '../../../src/library/define/value-type.ts';

const GRADES = 'ABC';

/** A toy value type that is stored as one number, and has compiled forms. A variable's `max` is the worst that it gets. */
export const grade = {
  name: 'grade',
  comparable: true,
  zero: () => 'A',
  isData: (data) => data?.length === 1 && GRADES.includes(data),
  ...storedAsNumber({
    decode: (_state, _slot, stored) => GRADES[stored],
    encode: (_state, _slot, value, { max }) => Math.min(GRADES.indexOf(value), max),
    compileDecode: (w, stored) => `${w.constant(GRADES)}[${stored}]`,
    compileEncode: (w, value, _min, max) => `Math.min(${w.constant(GRADES)}.indexOf(${value}), ${max})`,
  }),
};
