import { locate, type Span } from '../../base/diagnostics/span.ts';
import { spend } from '../../base/diagnostics/load-meter.ts';
import { Doc } from './doc.ts';

type Place = Pick<Doc, 'span'> & Partial<Pick<Doc, 'keySpan' | 'replaced'>>;

const NO_FIELDS: ReadonlyMap<string, Doc> = new Map();

export const isObject = (doc: Doc | undefined): boolean => doc?.children instanceof Map;

export const fieldsOf = (doc: Doc | undefined): ReadonlyMap<string, Doc> =>
  doc?.children instanceof Map ? doc.children : NO_FIELDS;

export const fieldOf = (doc: Doc | undefined, key: string): Doc | undefined => fieldsOf(doc).get(key);

export const childAt = (doc: Doc | undefined, step: string | number): Doc | undefined =>
  Array.isArray(doc?.children) ? doc.list()[Number(step)] : fieldOf(doc, String(step).normalize());

export function objectDoc(children: ReadonlyMap<string, Doc>, { span, keySpan, replaced }: Place): Doc {
  spend(60 + 50 * children.size);
  const value = Object.fromEntries(Array.from(children, ([key, child]) => [key, child.value]));
  return new Doc(value, span, { keySpan, replaced, children });
}

export function arrayDoc(children: readonly Doc[], { span, keySpan, replaced }: Place): Doc {
  spend(40 + 8 * children.length);
  const value = children.map((child) => child.value);
  return new Doc(value, span, { keySpan, replaced, children });
}

export const withValue = (doc: Doc, value: unknown): Doc => new Doc(value, doc.span, doc);

export const replacing = (doc: Doc, replaced: Doc | undefined): Doc =>
  replaced === doc.replaced
    ? doc
    : new Doc(doc.value, doc.span, { keySpan: doc.keySpan, children: doc.children, size: doc.size, replaced });

export function without(doc: Doc, ...keys: string[]): Doc {
  const fields = fieldsOf(doc);
  if (!keys.some((key) => fields.has(key))) return doc;
  return objectDoc(new Map([...fields].filter(([key]) => !keys.includes(key))), doc);
}

/** A value for a message, cut short. */
export function show(value: unknown): string {
  const text = JSON.stringify(value);
  spend(4 * text.length);
  return text.length > 60 ? `${text.slice(0, 57)}...` : text;
}

export const cite = (span: Span): string => `${span.source.path}:${locate(span).line}`;
