import { writeFileSync } from 'node:fs';
import { wordReference } from './word-reference.ts';

writeFileSync(new URL('../docs/words.md', import.meta.url), await wordReference());
