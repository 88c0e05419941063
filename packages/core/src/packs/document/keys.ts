import { nearest } from '../../base/diagnostics/suggest.ts';
import type { Shape } from '../schema/shape.ts';
import { branchesFor, shapeOfKey, typeOf } from './branches.ts';
import { fieldsOf, objectDoc, show } from './build.ts';
import type { Doc } from './doc.ts';
import type { Findings } from './findings.ts';
import { adviceOnAction, adviceOnKey, type Advice } from './xstate-spellings.ts';

const ONLY_ON_TILES = 'It goes only on a tile value, under "values" in the "space" of a world.';

/** What other tools call our keys. */
const SYNONYMS = new Map([
  ['condition', 'guard'],
  ['if', 'guard'],
  ['when', 'guard'],
  ['parameters', 'params'],
  ['variables', 'vars'],
  ['context', 'vars'],
  ['parent', 'extends'],
  ['dependencies', 'requires'],
  ['patch', 'patches'],
  ['minimum', 'min'],
  ['maximum', 'max'],
  ['value', 'default'],
  ['default', 'initial'],
  ['initial', 'default'],
]);

/** The one key of an object whose own object would take this key with such a value. */
function holderOf({ properties = {} }: Shape, key: string, value: unknown): string | undefined {
  // Stray "states" are a statechart's, and not those of a "look" or of "renames".
  if (key === 'states') return undefined;
  const takes = ({ properties: inner = {} }: Shape): boolean =>
    Object.hasOwn(inner, key) && branchesFor(inner[key]!, typeOf(value)).length > 0;
  const holders = Object.keys(properties).filter((name) => branchesFor(properties[name]!, 'object').some(takes));
  return holders.length === 1 ? holders[0] : undefined;
}

function guess(shape: Shape, key: string, value: unknown, known: readonly string[]): Advice {
  const meant = known.find((name) => name === SYNONYMS.get(key)) ?? nearest(key, known);
  if (meant) return [`Did you mean "${meant}"?`, meant];
  const holder = holderOf(shape, key, value);
  if (holder) return [`It belongs inside "${holder}".`];
  const isStray = shape.shorthand === 'initial' && (key === 'diffuse' || key === 'decay');
  return [isStray ? ONLY_ON_TILES : `The keys here are ${known.join(', ')}.`];
}

/** Reports the keys that an object may not have. One that is clearly a misspelling is renamed, and others are dropped. */
export function mendKeys(doc: Doc, shape: Shape, findings: Findings, extra: readonly string[] = []): Doc {
  const fields = fieldsOf(doc);
  const allowed = (key: string): boolean => extra.includes(key) || shapeOfKey(shape, key) !== undefined;
  if ([...fields.keys()].every(allowed)) return doc;
  const holder = doc.value as Record<string, unknown>;
  const asAction = !findings.full && adviceOnAction(shape, holder);
  if (asAction) {
    const { keySpan } = fields.get('type')!;
    findings.fail('unknown-key', findings.advised(asAction, keySpan), keySpan);
    return objectDoc(new Map(), doc);
  }
  const known = [...Object.keys(shape.properties ?? {}), ...extra].filter((key) => key !== '$schema');
  const mended = new Map<string, Doc>();
  for (const [key, child] of fields) {
    if (allowed(key)) {
      mended.set(key, child);
      continue;
    }
    if (findings.full) {
      findings.broken = findings.partial = true;
      continue;
    }
    const advice = adviceOnKey(shape, key, holder);
    const [hint, meant] = advice ?? guess(shape, key, child.value, known);
    const plain = `Unknown key ${show(key)}. ${hint}`;
    const message = advice ? findings.advised(plain, child.keySpan) : plain;
    if (meant === null) findings.repair('unknown-key', message, child.keySpan);
    else if (meant && !fields.has(meant) && !mended.has(meant)) {
      findings.repair('unknown-key', message, child.keySpan);
      mended.set(meant, child);
    } else {
      findings.fail('unknown-key', message, child.keySpan);
      findings.partial = true;
    }
  }
  return objectDoc(mended, doc);
}
