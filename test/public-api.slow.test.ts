import { execSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import cli from '../packages/cli/package.json' with { type: 'json' };
import core from '../packages/core/package.json' with { type: 'json' };
import tools from '../packages/tools/package.json' with { type: 'json' };
import { repository } from './support/test-build.ts';

const declarationOf = ({ source }, folder) => join(folder, source.replace(/\.ts$/, '.d.ts'));

/** What a declaration file exports, by name, with re-exports followed. */
function declarationsIn(file: string, folder: string): Map<string, string> {
  const found = new Map<string, string>();
  const statements = readFileSync(file, 'utf8')
    .replace(/^ *private .*\n/gm, '')
    .split(/^(?=[a-z])/m);
  for (const statement of statements.map((text) => text.trim())) {
    const [, whole] = /^export \* from '(.*)\.[jt]s'/.exec(statement) ?? [];
    if (whole)
      for (const [name, text] of declarationsIn(join(dirname(file), `${whole}.d.ts`), folder)) found.set(name, text);
    const [, names, from] = /^export (?:type )?\{(.*)\} from '(.*)'/.exec(statement) ?? [];
    const [, own] = /^export (?:declare |default |abstract )*\w+ (\w+)/.exec(statement) ?? [];
    if (own) found.set(own, [found.get(own) ?? [], statement.replace(/^export (declare )?/, '')].flat().join('\n'));
    if (!from) continue;
    const inWorkspace = from.startsWith('#') ? declarationOf(manifest.imports[from], folder) : undefined;
    const other = from.startsWith('.') ? join(dirname(file), from.replace(/\.[jt]s$/, '.d.ts')) : inWorkspace;
    const theirs = other ? declarationsIn(other, folder) : undefined;
    for (const specifier of names.split(',').filter((name) => name.trim())) {
      const [name, alias = name] = specifier
        .trim()
        .replace(/^type /, '')
        .split(' as ');
      found.set(alias, `${alias === name ? '' : `${alias} = `}${theirs?.get(name) ?? `${name} of ${from}`}`);
    }
  }
  return found;
}

test('the public API is the one in public-api.txt (to change it: npm test -- public-api -u)', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'ethogram-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const flags = `--noEmit false --declaration --emitDeclarationOnly --removeComments --noCheck --rootDir . --outDir "${folder}"`;
  for (const name of ['core', 'tools'])
    execSync(`npx tsc --project packages/${name} ${flags}`, { cwd: repository, stdio: 'inherit' });
  const sections = Object.entries(manifest.exports).flatMap(([entry, target]) => {
    if (typeof target === 'string' || !('source' in target)) return [];
    const declarations = declarationsIn(declarationOf(target, folder), folder);
    const sorted = [...declarations.keys()].sort().map((name) => declarations.get(name));
    return `# ethogram${entry.slice(1)}\n\n${sorted.join('\n')}\n`;
  });
  await expect(sections.join('\n')).toMatchFileSnapshot('public-api.txt');
});

test('the installed package exports or imports each entry point, and has the dependencies of all its parts', () => {
  for (const [name, { exports }] of Object.entries({ core, tools })) {
    const moved = JSON.parse(JSON.stringify(exports).replaceAll(':"./', `:"./packages/${name}/`));
    for (const [entry, target] of Object.entries(moved))
      expect(manifest.exports[entry] ?? manifest.imports[entry.replace('./', '#')]).toEqual(target);
  }
  const workspace = { '@ethogram/core': 'workspace:*', '@ethogram/tools': 'workspace:*' };
  expect({ ...manifest.dependencies, ...workspace }).toEqual({
    ...core.dependencies,
    ...tools.dependencies,
    ...cli.dependencies,
  });
});
