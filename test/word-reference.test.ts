import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { wordReference } from '../scripts/word-reference.ts';

test('docs/words.md says what the declarations say', async () => {
  const page = readFileSync(new URL('../docs/words.md', import.meta.url), 'utf8').replaceAll('\r\n', '\n');
  expect(page, 'Run `npm run docs`').toBe(await wordReference());
});
