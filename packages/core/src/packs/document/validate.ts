import { spend } from '../../base/diagnostics/load-meter.ts';
import type { SchemaError } from '../schema/format.ts';
import type { SchemaName } from '../schema/kinds.ts';
import type { Shape } from '../schema/shape.ts';
import { ANYTHING, branchesFor, objectBranch, shapeOfKey } from './branches.ts';
import { arrayDoc, fieldOf, fieldsOf, isObject, objectDoc, show } from './build.ts';
import type { Doc } from './doc.ts';
import type { Findings } from './findings.ts';
import type { Schemas } from './schemas.ts';
import { reportRefusals, type Refusal, type Site } from './wording.ts';

function stepInto({ doc, shape, label }: Site, step: string): Site | undefined {
  if (!isObject(doc)) {
    const item: Doc | undefined = doc.list()[Number(step)];
    const [list] = branchesFor(shape, 'array');
    return item && { doc: item, shape: list?.items ?? ANYTHING, label: `An item of ${label}` };
  }
  const child = fieldOf(doc, step);
  const kinds = branchesFor(shape, 'object');
  const keyShape: Shape | undefined =
    step === 'type' && kinds.length > 1
      ? { anyOf: kinds.flatMap(({ properties }) => properties?.['type'] ?? []) }
      : shapeOfKey(objectBranch(shape, doc.value as object) ?? ANYTHING, step);
  return child && { doc: child, shape: keyShape ?? ANYTHING, label: show(step) };
}

/** A key is found missing at the end of its object. */
const offsetOf = ({ doc: { span }, error }: Refusal): number =>
  span.offset + (error.keyword === 'required' ? span.length : 0);

/** Follows the JSON pointer of each error through the document and its shape. Gives them in the order of reading. */
function locate(root: Site, errors: readonly SchemaError[]): Refusal[] {
  const sites = new Map([['', root]]);
  const siteAt = (pointer: string): Site => {
    spend(pointer.length);
    if (!sites.has(pointer)) {
      const slash = pointer.lastIndexOf('/');
      const holder = siteAt(pointer.slice(0, slash));
      const step = pointer
        .slice(slash + 1)
        .replaceAll('~1', '/')
        .replaceAll('~0', '~');
      sites.set(pointer, stepInto(holder, step) ?? holder);
    }
    return sites.get(pointer)!;
  };
  return errors.map((error) => ({ ...siteAt(error.instancePath), error })).sort((a, b) => offsetOf(a) - offsetOf(b));
}

function substitute(doc: Doc, meant: ReadonlyMap<Doc, Doc>): Doc {
  spend(10);
  if (!doc.children) return meant.get(doc) ?? doc;
  const inner = (child: Doc): Doc => substitute(child, meant);
  if (!isObject(doc)) return arrayDoc(doc.list().map(inner), doc);
  return objectDoc(new Map(Array.from(fieldsOf(doc), ([key, child]) => [key, inner(child)])), doc);
}

/** Has ajv check a merged document. If it is refused, says why, and gives it back mended where that is safe. */
export function validate(
  doc: Doc,
  name: SchemaName,
  schemas: Schemas,
  findings: Findings,
  label = `This ${name}`,
): Doc {
  const shape = schemas.shape(name);
  const reported = new Set<string>();
  const keyOf = ({ instancePath, params }: SchemaError): string =>
    JSON.stringify([instancePath, params.missingProperty]);
  // What a number in quotes was meant as may be wrong too, as "-1" is for a length, so a mended document goes round again.
  for (let mended = doc; ;) {
    spend(30 + 12 * mended.size);
    const errors = schemas
      .errors(name, mended.value)
      .filter((error) => !findings.broken || !reported.has(keyOf(error)));
    spend(400 * errors.length);
    const refusals = locate({ doc: mended, shape, label }, errors);
    const meant = reportRefusals(refusals, findings);
    if (meant.size === 0) return mended;
    for (const refusal of refusals) if (!meant.has(refusal.doc)) reported.add(keyOf(refusal.error));
    mended = substitute(mended, meant);
  }
}
