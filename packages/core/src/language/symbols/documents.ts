import { createScanner } from 'jsonc-parser';
import { spanInString, type Span } from '../../base/diagnostics/span.ts';
import { spend } from '../../base/diagnostics/load-meter.ts';
import type { Catalog, Definition } from '../../packs/catalog/catalog.ts';
import type { Doc } from '../../packs/document/doc.ts';
import { FOLDERS } from '../../packs/source/pack-paths.ts';

export const definitionsIn = (catalog: Catalog): Definition[] =>
  [...FOLDERS.values()].flatMap((kind) => catalog.all(kind));

/** A value as it was first written, before children and patches changed it. */
export function firstWritten(doc: Doc): Doc {
  let first = doc;
  for (; first.replaced; first = first.replaced) spend(2);
  return first;
}

/** Visits each value of a file with the keys that lead to it, leaving out indexes and operators. */
export function visitValues(doc: Doc, visit: (doc: Doc, keys: readonly string[]) => void, keys: string[] = []): void {
  spend(40);
  visit(doc, keys);
  for (const item of doc.items()) visitValues(item, visit, keys);
  for (const [key, child] of doc.as<Record<string, unknown>>().entries()) {
    const byId = /^\$(change|before|after)$/.test(key);
    for (const inner of byId ? (child.children?.values() ?? []) : [child])
      visitValues(inner, visit, /^\$./.test(key) ? keys : [...keys, key]);
  }
}

/**
 * Narrows the span of a JSON string to some characters of its value, exactly enough to write over them. Values are
 * normalized, so a letter and its accent may be one character there and two in the file.
 */
export function spanInValue(span: Span, start: number, end: number): Span {
  spend(100 + 4 * span.length);
  const scanner = createScanner(span.source.text.slice(span.offset, span.offset + span.length));
  scanner.scan();
  const written = scanner.getTokenValue();
  const inFile = (index: number): number => {
    let at = index;
    while (at < written.length && written.slice(0, at + 1).normalize().length <= index) at++;
    return at;
  };
  const narrow = spanInString(span, inFile(start), inFile(end));
  return start === end ? { ...narrow, length: 0 } : narrow;
}

/** An offset in a file. A `Span` is one. */
export interface Place {
  readonly source: { readonly pack: string; readonly path: string };
  readonly offset: number;
}

/** Tells places apart, in a map or a set. */
export function placeKey({ source, offset }: Place): string {
  const key = `${offset} ${source.pack}:${source.path}`;
  spend(50 + key.length);
  return key;
}
