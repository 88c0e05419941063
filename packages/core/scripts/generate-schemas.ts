// Turns the typebox schemas into ajv's standalone validators, and into JSON Schemas for text editors.
import { mkdirSync, writeFileSync } from 'node:fs';
import { fileSchemas } from './schema-walk.ts';
import { validatorSource } from './validator-source.ts';
import { writtenSchema } from './written-schema.ts';

function write(path: string, text: string): void {
  const url = new URL(`../${path}`, import.meta.url);
  mkdirSync(new URL('.', url), { recursive: true });
  writeFileSync(url, text);
}

write('src/schema/generated/validators.ts', validatorSource());
for (const [name, schema] of Object.entries(fileSchemas)) {
  write(`schemas/${name}.schema.json`, `${JSON.stringify(writtenSchema(name, schema), null, 2)}\n`);
}
