import { describeType } from '../../language/model/types.ts';
import { bareId } from '../../packs/catalog/ids.ts';
import { currentId } from '../../runtime/save/former-ids.ts';
import { Fault } from '../../runtime/state/fault.ts';
import { kept } from '../../runtime/state/stored-type.ts';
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
  refit({ model }, saved, { type }, loading) {
    const text = saved as string;
    if (text === '') return kept(text, text);
    // Release 0.1.0 read a saved text as the species of that name, once its field had this type.
    if (!model.species.has(text) && [...model.species.keys()].some((id) => bareId(id) === text))
      loading.noteCorrection();
    const species = model.species.get(currentId(model, 'species', text) ?? '');
    return species && (!type.of || species.profile.kinds.has(type.of.key)) ? kept(species.id, species.id) : undefined;
  },
  ...storedAsText,
};
