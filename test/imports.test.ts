// The rules of docs/architecture.md, on every import of core and the tools. Imports of types count too.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { parseSync } from 'oxc-parser';
import { expect, test } from 'vitest';
import { repository } from './support/test-build.ts';

/** Each imports only from those before it. The last three stand side by side. */
const LAYERS = ['base', 'packs', 'language', 'runtime', 'engines', 'library', 'api'];
const ENTRIES = ['node', 'xstate', 'toolkit', 'index.ts'];

/** The only files that may import one another, since together they recurse over one tree. */
const RECURSIONS = {
  'the nodes of a checked behavior': /^core\/language\/model\/(behavior|chart|expression|field)\.ts$/,
  'checking an expression and what it calls':
    /^core\/language\/check\/(callables|calls|code|expressions|fields-of|items|names|statements)\.ts$/,
  'running one': /^core\/engines\/interpreter\/(actions|expressions|interpreter|senses)\.ts$/,
  'compiling one': /^core\/engines\/compiler\/(actions|expressions)\.ts$/,
};

/** Sources by paths such as `core/base/limits.ts`. */
const sources = new Map(
  ['core', 'tools'].flatMap((name) => {
    const folder = join(repository, 'packages', name, 'src');
    return readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.ts'))
      .map((file) => [`${name}/${file.replaceAll('\\', '/')}`, readFileSync(join(folder, file), 'utf8')]);
  }),
);

const requests = [...sources].flatMap(([file, text]) => {
  const { staticImports, staticExports } = parseSync(file, text).module;
  const all = [...staticImports, ...staticExports.flatMap(({ entries }) => entries)];
  return all.flatMap(({ moduleRequest }) => (moduleRequest ? { file, request: moduleRequest.value } : []));
});
const imports = requests
  .filter(({ request }) => request.startsWith('.'))
  .map(({ file, request }) => [file, posix.join(file, '..', request)]);

const show = (links) => [...new Set(links.map(([from, to]) => `${from} imports ${to}`))];

/** The links whose end leads back to their start. */
function inCircles(links) {
  const next = new Map();
  for (const [from, to] of links) next.set(from, [...(next.get(from) ?? []), to]);
  return links.filter(([from, to]) => {
    const reached = new Set([to]);
    for (const node of reached) for (const further of next.get(node) ?? []) reached.add(further);
    return from !== to && reached.has(from);
  });
}

test('the sources and their imports are found', () => {
  expect(imports).toContainEqual(['core/index.ts', 'core/api/world.ts']);
  expect(imports.filter(([, to]) => !sources.has(to))).toEqual([]);
});

test('no import runs against the layers', () => {
  const partOf = (file) => file.split('/')[1];
  const inCore = imports.filter(([from]) => from.startsWith('core/'));
  expect(inCore.flat().filter((file) => ![...LAYERS, ...ENTRIES].includes(partOf(file)))).toEqual([]);
  const rank = (file) => (ENTRIES.includes(partOf(file)) ? LAYERS.length : LAYERS.indexOf(partOf(file)));
  expect(show(inCore.filter(([from, to]) => partOf(from) !== partOf(to) && rank(to) >= rank(from)))).toEqual([]);
});

test('the tools reach core only through its entry points, and core never reaches the tools', () => {
  const isOurs = ({ request }) => /^(#|@ethogram\/|ethogram\b)/.test(request);
  const isAllowed = ({ file, request }) =>
    file.startsWith('tools/') && ['#core', '#node', '#toolkit'].includes(request);
  expect(requests.filter((each) => isOurs(each) && !isAllowed(each))).toEqual([]);
});

test('no circle joins two folders', () => {
  expect(show(inCircles(imports.map((link) => link.map(posix.dirname))))).toEqual([]);
});

test('inside a folder, only a recursion over a tree forms a circle', () => {
  const isRecursion = (link) => Object.values(RECURSIONS).some((files) => link.every((file) => files.test(file)));
  expect(show(inCircles(imports).filter((link) => !isRecursion(link)))).toEqual([]);
});

test('only the runtime, the engines and the library touch the store', () => {
  const outside = [...sources].filter(([file]) => !/^core\/(runtime|engines|library)\//.test(file));
  const touching = outside.filter(([, text]) => /\.store\b|[{,] store[,:}\s].*= .*sim\b|\/store\.ts'/.test(text));
  expect(touching.map(([file]) => file)).toEqual([]);
});
