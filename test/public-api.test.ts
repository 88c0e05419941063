import { execSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import cli from '../packages/cli/package.json' with { type: 'json' };
import core from '../packages/core/package.json' with { type: 'json' };
import { repository } from './support/test-build.ts';

/** What a declaration file exports, by name, with re-exports followed. */
function declarationsIn(file: string): Map<string, string> {
  const found = new Map<string, string>();
  const statements = readFileSync(file, 'utf8')
    .replace(/^ *private .*\n/gm, '')
    .split(/^(?=[a-z])/m);
  for (const statement of statements.map((text) => text.trim())) {
    expect(statement, file).not.toMatch(/^export \*/);
    const [, names, from] = /^export (?:type )?\{(.*)\} from '(.*)'/.exec(statement) ?? [];
    const [, own] = /^export (?:declare |default |abstract )*\w+ (\w+)/.exec(statement) ?? [];
    if (own) found.set(own, [found.get(own) ?? [], statement.replace(/^export (declare )?/, '')].flat().join('\n'));
    if (!from) continue;
    const theirs = from.startsWith('.')
      ? declarationsIn(join(dirname(file), from.replace(/\.[jt]s$/, '.d.ts')))
      : undefined;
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
  const flags = `--emitDeclarationOnly --removeComments --noCheck --outDir "${folder}"`;
  execSync(`npx tsc --project packages/core ${flags}`, { cwd: repository, stdio: 'inherit' });
  const sections = Object.entries(core.exports).flatMap(([entry, target]) => {
    if (!('source' in target) || !(entry in manifest.exports)) return [];
    const file = join(folder, target.types.replace('dist/', ''));
    const declarations = declarationsIn(file);
    const sorted = [...declarations.keys()].sort().map((name) => declarations.get(name));
    return `# ethogram${entry.slice(1)}\n\n${sorted.join('\n')}\n`;
  });
  await expect(sections.join('\n')).toMatchFileSnapshot('public-api.txt');
});

test("the installed package exports or imports each of core's entry points, and the dependencies of core and the command", () => {
  for (const [entry, target] of Object.entries(
    JSON.parse(JSON.stringify(core.exports).replaceAll(':"./', ':"./packages/core/')),
  )) {
    const own = manifest.imports[entry.replace('./', '#')];
    expect(own ?? manifest.exports[entry]).toEqual(own ? target.default : target);
  }
  expect({ ...manifest.dependencies, '@ethogram/core': 'workspace:*' }).toEqual({
    ...core.dependencies,
    ...cli.dependencies,
  });
});
