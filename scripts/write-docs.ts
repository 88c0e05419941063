import { writeFileSync } from 'node:fs';
import { fileOf, generatedPages } from './generated-docs.ts';

for (const [page, text] of generatedPages) writeFileSync(fileOf(page), await text());
