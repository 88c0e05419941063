import { didYouMean } from '../../base/diagnostics/suggest.ts';
import { validators } from '../schema/generated/validators.ts';
import { arrayDoc, fieldsOf, objectDoc, show } from './build.ts';
import type { Doc } from './doc.ts';
import type { Findings } from './findings.ts';
import {
  ANYTHING,
  branchesFor,
  branchesOf,
  choicesOf,
  objectBranch,
  shapeNamed,
  shapeOfKey,
  typeOf,
  type Shape,
  type ShapeName,
} from './shape.ts';

const NOUNS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

function describe(shape: Shape): string {
  const choices = choicesOf(shape);
  if (choices) return choices.map(show).join(', ');
  if (shape.pattern) return shape.pattern === '^=' ? 'an expression behind "="' : `text of the form ${shape.pattern}`;
  return NOUNS[shape.type!]!;
}

function listed(names: string[]): string {
  return [...new Set(names)].join(', ').replace(/, ([^,]*)$/, ' or $1');
}

/** What a value of the right type still fails to be. */
function shortfall(value: unknown, shape: Shape): string | undefined {
  const { minimum = -Infinity, maximum = Infinity, exclusiveMinimum = -Infinity, minItems = 0, maxItems } = shape;
  if (typeof value === 'number') {
    if (shape.type === 'integer' && !Number.isInteger(value)) return `must be a whole number, not ${value}`;
    if (value < minimum) return `must be at least ${minimum}, not ${value}`;
    if (value > maximum) return `must be at most ${maximum}, not ${value}`;
    if (value <= exclusiveMinimum) return `must be above ${exclusiveMinimum}, not ${value}`;
  }
  if (value === '' && shape.minLength) return 'is empty. Write something, or leave it out';
  if (!Array.isArray(value)) return undefined;
  if (value.length < minItems)
    return `needs ${minItems === maxItems ? '' : 'at least '}${minItems} item${minItems > 1 ? 's' : ''}`;
  if (value.length <= (maxItems ?? Infinity)) return undefined;
  const comma = value.every((item) => typeof item === 'number') ? '. Is there a decimal comma in place of a point' : '';
  return `takes ${maxItems} items, not ${value.length}${comma}`;
}

/** Follows only the alternative that a value was meant as, so that one wrong value gives one error. */
function explain(doc: Doc, shape: Shape, label: string, findings: Findings): Doc {
  if (findings.full && findings.broken) return doc;
  const { value } = doc;
  const type = typeOf(value);
  const all = branchesOf(shape);
  const fitting = branchesFor(shape, type).filter(
    (branch) =>
      (choicesOf(branch)?.includes(value) ?? true) && (!branch.pattern || RegExp(branch.pattern).test(String(value))),
  );
  const branch = type === 'object' && fitting.length > 1 ? objectBranch(shape, value as object) : fitting[0];
  if (!branch) {
    for (const wanted of ['number', 'boolean']) {
      const meant = branchesFor(shape, wanted).some((part) => part.type) && findings.unquote(doc, wanted);
      if (meant) return explain(meant, shape, label, findings);
    }
    const choices = all.flatMap((part) => choicesOf(part) ?? []).map(String);
    const hint = typeof value === 'string' ? didYouMean(value, choices) : '';
    const message = `${label} must be ${listed(all.map(describe))}, not ${show(value)}.${hint}`;
    findings.fail(choices.length ? 'bad-value' : 'wrong-type', message, doc.span);
    return doc;
  }
  const problem = shortfall(value, branch);
  if (problem) findings.fail('bad-value', `${label} ${problem}${problem.endsWith('point') ? '?' : '.'}`, doc.span);
  if (!branch.type) return doc;
  if (type === 'array') {
    const item = (child: Doc): Doc => explain(child, branch.items ?? ANYTHING, `An item of ${label}`, findings);
    return arrayDoc(doc.list().map(item), doc);
  }
  if (type !== 'object') return doc;

  const fields = new Map(fieldsOf(doc));
  for (const [key, child] of fields) {
    const kinds = key === 'type' && fitting.length > 1 && fitting.flatMap((part) => part.properties?.type ?? []);
    fields.set(
      key,
      explain(child, kinds ? { anyOf: kinds } : (shapeOfKey(branch, key) ?? ANYTHING), show(key), findings),
    );
  }
  const wrongKind =
    fitting.length > 1 && fields.has('type') && branch.properties?.type?.const !== fields.get('type')!.value;
  for (const key of branch.required ?? []) {
    if (fields.has(key)) continue;
    findings.broken = true;
    if (findings.partial || wrongKind) continue;
    findings.fail('missing-key', `${label} needs the key "${key}".`, {
      ...doc.keySpan,
      ...(doc.keySpan === doc.span && { length: 1 }),
    });
  }
  return objectDoc(fields, doc);
}

/** Has ajv check a merged document. If it is refused, says why, and gives it back mended where that is safe. */
export function validate(doc: Doc, name: ShapeName, findings: Findings, label = `This ${name}`): Doc {
  if (validators[name](doc.value)) return doc;
  const mended = explain(doc, shapeNamed(name), label, findings);
  if (!findings.broken && !validators[name](mended.value))
    findings.fail('bad-value', `${label} does not fit its schema.`, doc.span);
  return mended;
}
