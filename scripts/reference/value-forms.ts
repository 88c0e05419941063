import { nameIn, type Shape } from '../../packages/core/src/packs/schema/shape.ts';
import { capitalized, code, either } from './descriptions.ts';
import { isSame, link, objectsIn, sectionOf, type Reference } from './sections.ts';

function rangeOf({ minimum, exclusiveMinimum, maximum }: Shape): string {
  const most = maximum?.toLocaleString('en-US');
  if (exclusiveMinimum !== undefined) return ` (above ${exclusiveMinimum}${most ? `, up to ${most}` : ''})`;
  return minimum === undefined ? '' : ` (${minimum} ${most ? `to ${most}` : 'or more'})`;
}

/** A link such as "action list", if a list of these items has a name of its own. */
function namedList(items: Shape, reference: Reference): string | undefined {
  const item = objectsIn(items, reference.resolve).find(({ path }) => path === '');
  const section = item && sectionOf(item.shape, reference);
  return section?.asList && link(section.asList, section);
}

/** The forms that a value may take. Any list may be a lone item, which is spelled out only for a text. */
function formsOf(shape: Shape, reference: Reference, many = false): string[] {
  const { $ref, anyOf, type, items, additionalProperties: values } = shape;
  const s = many ? 's' : '';
  const inner = (part: Shape) => either(formsOf(part, reference, true));
  if ($ref) return formsOf(reference.resolve(nameIn($ref)), reference, many);
  if (anyOf) {
    const hasTextForm = anyOf.some((part) => sectionOf(part, reference)?.hasTextForm);
    return anyOf
      .filter((part) => part.type === 'string' || !anyOf.some((list) => !list.maxItems && isSame(list.items, part)))
      .flatMap((part) => (hasTextForm && part.type === 'string' ? [] : formsOf(part, reference, many)));
  }
  if (shape.enum ?? shape.const) return (shape.enum ?? [shape.const]).map((value) => code(String(value)));
  if (items) return [namedList(items, reference) ?? `${shape.maxItems === 2 ? 'pair' : 'list'}${s} of ${inner(items)}`];
  if (typeof values === 'object') return [`table${s} of ${inner(values)}`];
  if (shape.properties) {
    const section = sectionOf(shape, reference);
    return [section ? link(section.nouns[many ? 1 : 0], section) : `object${s}`];
  }
  if (type === 'string') return [shape.pattern === '^=' ? code('"=expression"') : `text${s}`];
  if (type === 'boolean') return [`boolean${s}`];
  return [type ? `${type === 'integer' ? 'whole ' : ''}number${s}${rangeOf(shape)}` : many ? 'values' : 'any value'];
}

/** The cell of the column Takes. */
export const whatItTakes = (shape: Shape, reference: Reference): string =>
  capitalized(either(formsOf(shape, reference)));
