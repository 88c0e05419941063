import { didYouMean } from '../diagnostics/suggest.ts';
import { isRecord } from '../model/literal.ts';

/** A misspelt option would otherwise be passed over in silence. */
export function checkOptions(call: string, options: unknown, keys: readonly string[]): void {
  if (!isRecord(options))
    throw new TypeError(`The options of ${call}() must be an object, with any of ${keys.join(', ')}.`);
  const stray = Object.keys(options).find((key) => !keys.includes(key));
  if (stray) throw new TypeError(`${call}() has no option "${stray}".${didYouMean(stray, keys)}`);
}
