// Builds all that the package ships: core and the tools with their types, the command and the editor.
import { execSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildCommand, buildEditor, root } from './build-parts.ts';

for (const project of ['packages/core/tsconfig.json', 'packages/tools/tsconfig.build.json']) {
  rmSync(join(root, project, '../dist'), { recursive: true, force: true });
  execSync(`tsc --project ${project}`, { cwd: root, stdio: 'inherit' });
}
await buildCommand(join(root, 'dist/cli'), 'imported');
chmodSync(join(root, 'dist/cli/main.js'), 0o755);
await buildEditor(join(root, 'dist/editor'));
