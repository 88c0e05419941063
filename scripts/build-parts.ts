import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import manifest from '../package.json' with { type: 'json' };
import { sourceAliases } from './source-aliases.ts';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** The package exports only what games need, and reaches the other entry points through its own `imports`. */
function installedName(id: string): string {
  const entry = /^@ethogram\/\w+(.*)/.exec(id)?.[1];
  if (entry === undefined) return id;
  return `.${entry}` in manifest.exports ? manifest.name + entry : entry.replace('/', '#');
}

/**
 * Bundles `main.ts`, and each `*-worker.ts` beside it, into one flat folder. A shipped command imports core as
 * `ethogram`, its own package. That of the extension and of the tests is `standalone`: it takes in core's source and its
 * dependencies, with their licenses, so it needs no other build and starts sooner.
 */
export async function buildCommand(outDir: string, core: 'imported' | 'standalone'): Promise<void> {
  const source = join(root, 'packages/cli/src');
  const entries = readdirSync(source).filter((name) => name === 'main.ts' || name.endsWith('-worker.ts'));
  const standalone = core === 'standalone';
  // piscina finds its worker by path, so it cannot be bundled. Only `sweep` and `tune` load it, and the extension runs neither.
  const external = standalone ? ['piscina'] : [...Object.keys(manifest.dependencies), '@ethogram'];
  await build({
    root,
    configFile: false,
    logLevel: 'warn',
    resolve: { alias: standalone ? sourceAliases : [] },
    ssr: standalone ? { noExternal: true } : {},
    build: {
      ssr: true,
      target: 'node20',
      outDir,
      emptyOutDir: true,
      license: standalone && { fileName: 'licenses.md' },
      rolldownOptions: {
        input: Object.fromEntries(entries.map((name) => [basename(name, '.ts'), join(source, name)])),
        external: (id) => external.some((name) => id === name || id.startsWith(`${name}/`)),
        output: { chunkFileNames: '[name]-[hash].js', paths: installedName },
      },
    },
  });
}

/** The editor holds copies of other people's code, so their licenses go with it. */
export async function buildEditor(outDir: string): Promise<void> {
  await build({
    root: join(root, 'packages/editor'),
    logLevel: 'error',
    build: { outDir, emptyOutDir: true, license: { fileName: 'licenses.md' } },
  });
}
