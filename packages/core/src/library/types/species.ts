import { describeType } from '../../language/model/types.ts';
import { Fault } from '../../runtime/state/fault.ts';
import { storedAsText, type ValueType } from '../define/value-type.ts';

/** A species' full id, or '' for none. */
export const speciesType: ValueType = {
  name: 'species',
  comparable: true,
  printable: true,
  zero: () => '',
  isData: (data) => typeof data === 'string',
  fromData({ model }, data, { name, type }) {
    if (data === '') return data;
    const { id, profile } = model.findSpecies(data as string);
    if (!type.of || profile.kinds.has(type.of.key)) return id;
    throw new Fault('wrong-type', `"${name}" must be ${describeType(type)}, not "${id}".`);
  },
  ...storedAsText,
};
