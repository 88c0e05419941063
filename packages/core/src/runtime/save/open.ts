import { isRecord } from '../../base/data.ts';
import { digest } from '../../base/digest.ts';
import { SAVE_FORMAT, type SaveFile } from './save.ts';

export const seal = (save: Omit<SaveFile, 'checksum'>): SaveFile => ({ ...save, checksum: digest(save) });

export const damaged = (why: string, cause?: unknown): Error => new Error(`This save is damaged: ${why}`, { cause });

/** Takes a save or its JSON text, and refuses one that is damaged or from a later release. */
export function open(given: unknown): SaveFile {
  let save = given;
  if (typeof given === 'string') {
    try {
      save = JSON.parse(given.replace(/^\uFEFF/, ''));
    } catch (error) {
      throw damaged(given.trim() === '' ? 'it is empty.' : 'it is not whole JSON. It may have been cut off.', error);
    }
  }
  if (!isRecord(save) || typeof save.format !== 'number')
    throw new Error('This is not an Ethogram save: it has no "format".');
  if (save.format > SAVE_FORMAT) {
    throw new Error(
      `This save has format ${save.format}, from a newer Ethogram. This one reads up to format ${SAVE_FORMAT}: update it to open the save.`,
    );
  }
  if (!('checksum' in save) && !('creatures' in save))
    throw new Error('This is not an Ethogram save: it has no "creatures".');
  if (save.checksum !== digest({ ...save, checksum: undefined }))
    throw damaged('its checksum does not match, so it was changed after it was written.');
  return save as unknown as SaveFile;
}
