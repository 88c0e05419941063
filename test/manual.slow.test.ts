// Each page runs from top to bottom in a folder of its own, beside copies of content/ and examples/. Words after a
// block's language say what is done with it:
//
//   file=PATH   Written there. Each pack that a page writes must pass `check`, unless a file of it is marked `broken`.
//   from=PATH   An excerpt of that file of the repository, white space aside. A line of `…` skips ahead.
//   output      Each line is in what the last sh block printed. `…` matches anything.
//   exit=N      The status that the commands of an sh block end with.
//   skip        Left alone.
//
// Otherwise JSON must parse, the `ethogram` lines of sh are run, and the ts blocks run last, as one module.
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { parse, type ParseError } from 'jsonc-parser';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { main } from '../packages/cli/test/command.ts';
import { anchorsOf, blocksOf, linksOf, moduleOf, type Block } from './support/markdown.ts';
import { startEditor, startNode, writeFiles } from './support/processes.ts';
import { repository } from './support/test-build.ts';

const read = (path: string) => readFileSync(resolve(repository, path), 'utf8').replaceAll('\r\n', '\n');
const squeeze = (text: string) => text.replace(/\s+/g, '');
const pages = ['README.md', ...readdirSync(join(repository, 'docs')).map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith('.md') && existsSync(join(repository, page)),
);

function holdsInOrder(whole: string, parts: string[]): boolean {
  const text = squeeze(whole);
  let at = 0;
  return parts.map(squeeze).every((part) => (at = text.indexOf(part, at)) >= 0 && (at += part.length) >= 0);
}

function parses(text: string): boolean {
  return [text, `{${text}\n}`].some((candidate) => {
    const errors: ParseError[] = [];
    parse(candidate, errors, { allowTrailingComma: true });
    return errors.length === 0;
  });
}

/** Runs the commands of a block, and gives what they print. */
async function runCommands({ text, options }: Block, shell: { cwd: string }): Promise<string> {
  let printed = '';
  for (const line of text.replaceAll('\\\n', ' ').split('\n')) {
    const words = Array.from(line.matchAll(/(?:"[^"]*"|'[^']*'|\S)+/g), ([word]) => word);
    const end = words.findIndex((word) => /^[#|>]/.test(word));
    const [program, ...args] = words
      .slice(words[0] === 'npx' ? 1 : 0, end < 0 ? undefined : end)
      .map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
    if (program === 'cd' && existsSync(resolve(shell.cwd, args[0]))) shell.cwd = resolve(shell.cwd, args[0]);
    if (program !== 'ethogram') continue;
    const { status, stdout, stderr } =
      args[0] === 'edit'
        ? await (await startEditor(main, [...args.slice(1), '--port', '0'], shell.cwd)).stop()
        : await startNode([main, ...args], shell.cwd).ended;
    expect(status ?? 0, `${line}\n${stdout}${stderr}`).toBe(Number(options.exit ?? 0));
    printed += stdout + stderr;
  }
  return printed;
}

async function checkPacksWritten(folder: string, blocks: Block[]): Promise<void> {
  const lastWritten = new Map(
    blocks.filter(({ options }) => options.file).map(({ options }) => [options.file, options]),
  );
  const manifestOf = (pack: string) => parse(read(join(folder, pack, 'pack.json')));
  const packOf = (path: string): string | undefined =>
    existsSync(join(folder, path, 'pack.json')) ? path : path === '.' ? undefined : packOf(dirname(path));
  const packs = [...new Set([...lastWritten.keys()].flatMap((file) => packOf(dirname(file)) ?? []))];
  const known = [
    ...packs,
    'content',
    ...readdirSync(join(folder, 'examples')).flatMap((name) => packOf(`examples/${name}`) ?? []),
  ];
  const withRequired = (pack: string): string[] => [
    pack,
    ...Object.keys(manifestOf(pack).requires ?? {})
      .flatMap((id) => known.find((other) => manifestOf(other).id === id) ?? [])
      .flatMap(withRequired),
  ];
  const words = lastWritten.has('words.json') ? ['--words', 'words.json'] : [];
  for (const pack of packs) {
    if ([...lastWritten].some(([file, { broken }]) => broken && packOf(dirname(file)) === pack)) continue;
    const { status, stdout, stderr } = await startNode([main, 'check', ...withRequired(pack), ...words], folder).ended;
    expect(status, stdout + stderr).toBe(0);
  }
}

async function runScripts(folder: string, samples: string[]): Promise<void> {
  writeFiles(folder, { 'samples.ts': moduleOf(samples) });
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  process.chdir(folder);
  try {
    await import(join(folder, 'samples.ts'));
  } finally {
    process.chdir(repository);
    log.mockRestore();
  }
}

describe.each(pages)('%s', (page) => {
  const blocks = blocksOf(read(page)).filter(({ options }) => !options.skip);

  test('its links lead somewhere', () => {
    const broken = linksOf(read(page)).filter((link) => {
      const [path, anchor] = decodeURI(link).split('#');
      const target = resolve(repository, path ? join(dirname(page), path) : page);
      return !existsSync(target) || (anchor && target.endsWith('.md') && !anchorsOf(read(target)).includes(anchor));
    });
    expect(broken).toEqual([]);
  });

  // A rendered page does not show the words after a block's language.
  if (blocks.some(({ options }) => options.file?.endsWith('/pack.json')))
    test('the files of its packs say where they go', () => {
      const files = blocks.filter(({ language, options }) => language === 'jsonc' && options.file);
      expect(files.map(({ text }) => text.split('\n')[0])).toEqual(files.map(({ options }) => `// ${options.file}`));
    });

  if (blocks.length === 0) return;
  test('its samples work', async () => {
    // Inside the repository, so that samples can import its dependencies.
    const folder = mkdtempSync(join(repository, '.cache/manual-'));
    onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
    const filter = (path: string) => !['node_modules', 'dist', 'test', 'e2e'].includes(basename(path));
    for (const top of ['content', 'examples'])
      cpSync(join(repository, top), join(folder, top), { recursive: true, filter });

    const shell = { cwd: folder };
    const scripts: string[] = [];
    let printed = '';
    for (const block of blocks) {
      const { language, options, text } = block;
      const where = `${page}:${block.line}`;
      if (options.from) {
        const parts = text.split(/^\s*(?:\/\/ )?…,?$/m);
        expect.soft(holdsInOrder(read(options.from), parts), `${where} is not in ${options.from}`).toBe(true);
      }
      if (options.file) writeFiles(folder, { [options.file]: text });
      if (options.file || options.from) continue;
      if (options.output) {
        const missing = text.split('\n').filter((line) => !holdsInOrder(printed, line.split('…')));
        expect.soft(missing, `${where} is not in:\n${printed}`).toEqual([]);
      } else if (language.startsWith('json')) expect.soft(parses(text), `${where} is not JSON`).toBe(true);
      else if (['sh', 'bash', 'shell'].includes(language)) printed = await runCommands(block, shell);
      else if (['ts', 'js', 'typescript'].includes(language)) scripts.push(text);
    }
    await checkPacksWritten(folder, blocks);
    if (scripts.length > 0) await runScripts(folder, scripts);
  });
});
