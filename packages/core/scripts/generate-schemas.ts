// Turns the typebox schemas into ajv's standalone validators, and into JSON Schemas for text editors.
import { mkdirSync, writeFileSync } from 'node:fs';
import { fileSchemas, recursiveSchemas } from './schema-walk.ts';
import { validatorSource } from './validator-source.ts';
import { writtenSchema } from './written-schema.ts';

function write(path: string, text: string): void {
  const url = new URL(`../${path}`, import.meta.url);
  mkdirSync(new URL('.', url), { recursive: true });
  writeFileSync(url, text);
}

write('src/packs/schema/generated/validators.ts', validatorSource());
// As plain data, so that completion does not load typebox.
const described = JSON.stringify({ files: fileSchemas, definitions: recursiveSchemas });
write('src/packs/schema/generated/described.ts', `export const described: string = ${JSON.stringify(described)};\n`);
for (const [name, schema] of Object.entries(fileSchemas)) {
  write(`schemas/${name}.schema.json`, `${JSON.stringify(writtenSchema(name, schema), null, 2)}\n`);
}
