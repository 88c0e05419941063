import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const repository = fileURLToPath(new URL('../..', import.meta.url));

/** What the browser tests run, built once before them. */
export const commandFolder = join(repository, '.cache/test/cli');
export const editorFolder = join(repository, '.cache/test/editor');
