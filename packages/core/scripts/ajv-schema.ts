// Restates a schema so that ajv, told to find all errors, finds one for each wrong value, and finds them quickly.
import { _, type CodeKeywordDefinition } from 'ajv';
import names from 'ajv/dist/compile/names.js';
import { MOST_PER_FILE } from '../src/packs/document/findings.ts';
import { mapParts, nameIn, type Shape } from '../src/packs/schema/shape.ts';

type Definitions = Record<string, Shape>;
type AjvSchema = Shape & { if?: object; then?: AjvSchema; else?: AjvSchema; stopAfter?: number };

/** A wrong value makes a few errors, as each `if` around it adds one. */
const MOST_ERRORS = 10 * MOST_PER_FILE;

export const keywords: CodeKeywordDefinition[] = [
  {
    // The names of types are known only at run time, when a validator is called with a `Format` as `this`.
    keyword: 'supplied',
    code: (context) => context.pass(_`this.types.includes(${context.data})`),
  },
  {
    // ajv copies its list of errors for each item that adds to it, which takes minutes on a long list of mistakes.
    keyword: 'stopAfter',
    code({ gen, schema, it }) {
      const { errors, vErrors } = names.default;
      gen.if(_`${errors} > ${schema as number}`, () => gen.assign(_`${it.validateName}.errors`, vErrors).return(false));
    },
  },
];

function alternativesOf(shape: Shape, definitions: Definitions): Shape[] {
  const parts = shape.$ref ? [definitions[nameIn(shape.$ref)]!] : shape.anyOf;
  return parts?.flatMap((part) => alternativesOf(part, definitions)) ?? [shape];
}

const jsonTypeOf = ({ type }: Shape): string | undefined => (type === 'integer' ? 'number' : type);

/** An `anyOf` reports why a value fails each alternative. These conditions lead to the one that was meant. */
function choose(parts: readonly Shape[], definitions: Definitions): AjvSchema {
  const alternatives = parts.map((part) => alternativesOf(part, definitions));
  const objects = alternatives.flat().filter(({ type }) => type === 'object');
  const tagOf = ({ type, properties }: Shape): unknown =>
    type === 'object' && objects.length > 1 ? properties?.['type']?.const : undefined;
  const marks = alternatives.flat().map((each) => JSON.stringify([jsonTypeOf(each), tagOf(each)]));
  const areTagged = objects.length < 2 || objects.every((each) => tagOf(each) !== undefined);
  if (!areTagged || new Set(marks).size < marks.length || !alternatives.flat().every(jsonTypeOf))
    throw new Error(`Alternatives must differ in their JSON type, or in a constant "type": ${JSON.stringify(parts)}`);

  const tagged = (among: readonly Shape[]): Shape => ({
    type: 'object',
    required: ['type'],
    properties: { type: { enum: among.map(tagOf) } },
  });
  const conditionFor = (each: Shape): Shape =>
    tagOf(each) === undefined ? { type: jsonTypeOf(each) } : tagged([each]);
  const restated = parts.map((part) => forAjv(part, definitions));
  // What meets no condition is refused for its tag, or else by the last alternative.
  const otherwise = objects.length > 1 ? tagged(objects) : restated.pop()!;
  return restated.reduceRight((rest: AjvSchema, part, index) => {
    const conditions = alternatives[index]!.map(conditionFor);
    // oxlint-disable-next-line unicorn/no-thenable -- It is JSON Schema's keyword.
    return { if: conditions.length > 1 ? { anyOf: conditions } : conditions[0]!, then: part, else: rest };
  }, otherwise);
}

/** A schema that allows the same values. Of a space it asks only for an object, which the space's own validator checks. */
export function forAjv(schema: Shape, definitions: Definitions): AjvSchema {
  const { anyOf, description, shorthand, settings, ordered, ...shape } = schema;
  if (anyOf) return choose(anyOf, definitions);
  if (shape.supplied === 'spaces') return { type: 'object' };
  const isCollection = shape.items !== undefined || typeof shape.additionalProperties === 'object';
  return mapParts(shape, (part) => {
    const restated = forAjv(part, definitions);
    return isCollection && Object.keys(restated).length > 0 ? { ...restated, stopAfter: MOST_ERRORS } : restated;
  });
}
