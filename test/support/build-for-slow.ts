import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildCommand } from '../../scripts/build-parts.ts';
import { writeFiles } from './processes.ts';
import { repository } from './test-build.ts';

/** Builds the command once for all slow tests, with one page in place of the editor. */
export default async function setUp(project) {
  mkdirSync(join(repository, '.cache'), { recursive: true });
  const built = mkdtempSync(join(repository, '.cache/command-'));
  await buildCommand(join(built, 'cli'), 'standalone');
  writeFiles(built, { 'editor/index.html': '<title>A page to serve</title>', 'beside-the-editor.txt': 'private' });
  project.provide('command', join(built, 'cli/main.js'));
  return () => rmSync(built, { recursive: true, force: true });
}
