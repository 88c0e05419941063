import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { fieldSchemas, fileSchemas, mapParts, recursiveSchemas, ref, type Schema } from './schema-walk.ts';

function withoutProse(schema: Schema): Schema {
  return mapParts({ ...schema, description: undefined }, withoutProse);
}

/** Names each subschema that occurs twice, so that ajv writes its code once. */
function shareRepeats(schemas: Record<string, Schema>): Record<string, Schema> {
  const counts = new Map<string, number>();
  const count = (schema: Schema): Schema => {
    const text = JSON.stringify(schema);
    counts.set(text, (counts.get(text) ?? 0) + 1);
    return counts.get(text) === 1 ? mapParts(schema, count) : schema;
  };
  Object.values(schemas).forEach(count);

  const names = new Map(Object.entries(schemas).map(([name, schema]) => [JSON.stringify(schema), name]));
  const shared: Record<string, Schema> = {};
  const share = (schema: Schema): Schema => {
    const text = JSON.stringify(schema);
    if (schema.$ref || text.length < 30 || counts.get(text) === 1) return mapParts(schema, share);
    if (!names.has(text)) {
      const name = `s${names.size}`;
      names.set(text, name);
      shared[name] = mapParts(schema, share);
    }
    return ref(names.get(text)!);
  };
  for (const [name, schema] of Object.entries(schemas)) shared[name] = mapParts(schema, share);
  return shared;
}

/** Leaves ajv's code counting errors without describing them, which halves it. document/validate.ts words the reasons. */
function verdictsOnly(code: string): string {
  const bare = code
    .replace(/^const err\d+ = .*\nif\(vErrors === null\)\{\n.*\n\}\nelse \{\n.*\n\}\n/gm, '')
    .replace(/^vErrors = vErrors === null .*\nerrors = vErrors.length;$/gm, 'errors++;')
    .replace(/^if\(vErrors !== null\)\{\n(.*\n){6}\}\n/gm, '')
    .replace(/^(let vErrors = null|validate\d+\.errors = .*);\n/gm, '')
    .replace(/, \{instancePath.*?rootData(=data)?\}(=\{\})?\)/g, ')');
  if (/vErrors|instancePath/.test(bare)) throw new Error("The form of ajv's output has changed.");
  return bare;
}

/** A module with the schemas, bare of descriptions, and ajv's validators for them. */
export function validatorSource(): string {
  const all = Object.entries({ ...fileSchemas, ...fieldSchemas, ...recursiveSchemas });
  const bare = JSON.stringify(Object.fromEntries(all.map(([name, schema]) => [name, withoutProse(schema)])));
  const definitions = shareRepeats(JSON.parse(bare) as Record<string, Schema>);
  const roots = Object.keys({ ...fileSchemas, ...fieldSchemas });
  const ajv = new Ajv({
    code: { source: true, esm: true, lines: true },
    keywords: ['shorthand', 'settings'],
    // It makes for flatter, smaller code.
    allErrors: true,
    inlineRefs: false,
    messages: false,
    strictTypes: false,
    strictNumbers: false,
    // Otherwise the output needs a helper from ajv at run time. The only length asked for is "not empty".
    unicode: false,
    logger: false,
  });
  ajv.addSchema({ $id: 'all', definitions });
  const byText = new Map(Object.entries(definitions).map(([name, schema]) => [JSON.stringify(schema), name]));
  const exported = Object.fromEntries(roots.map((name) => [`${name}Valid`, `all#/definitions/${name}`]));
  const code = verdictsOnly(standalone.default(ajv, exported))
    .replace('"use strict";', '')
    .replaceAll('export const', 'const')
    .replace(/^(const schema\d+ = )(.*);$/gm, (line, start: string, text: string) =>
      byText.has(text) ? `${start}definitions.${byText.get(text)};` : line,
    );
  if (code.includes('require(')) throw new Error('A schema uses a keyword that needs ajv at run time.');
  return `// @ts-nocheck
// Written by scripts/generate-schemas.ts.
import type { Shape, ShapeName } from '../../document/shape.ts';
export const definitions: Record<string, Shape> = ${JSON.stringify(definitions)};
${code}
export const validators: Record<ShapeName, (value: unknown) => boolean> = {
${roots.map((name) => `  ${name}: ${name}Valid,`).join('\n')}
};
`;
}
