// Every `npm run` script. It is plain JavaScript with no dependencies, because it is what installs them.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const PNPM = 'pnpm@10.34.10';
/** Fetched when it is needed, since it is large and only `npm run vsix` uses it. Its next major version needs Node 22. */
const VSCE = '@vscode/vsce@3.9.2';
/** What `npm start` opens. The editor keeps its switches with the first. */
const PACKS = ['content', 'examples/basics', 'examples/village', 'examples/ants', 'examples/manor'];
const root = fileURLToPath(new URL('..', import.meta.url));
const [name = '', ...args] = process.argv.slice(2);
const calledByPnpm = process.env.npm_config_user_agent?.startsWith('pnpm/') ?? false;
process.chdir(root);

const nodeRange = JSON.parse(readFileSync('package.json', 'utf8')).engines.node;
const [major, minor] = process.versions.node.split('.').map(Number);
/** Reads only the forms that `engines` has here: `^20.19` and `>=22.12`, joined by `||`. */
const supported = nodeRange.split('||').some((part) => {
  const [, operator, leastMajor, leastMinor] = /^(\^|>=)(\d+)\.(\d+)$/.exec(part.trim());
  return major === Number(leastMajor) ? minor >= Number(leastMinor) : operator === '>=' && major > Number(leastMajor);
});

/** Written once an install has finished: the kind of Node that made it on the first line, and then the lock file. */
const STAMP = 'node_modules/.installed';
/** pnpm leaves out the native packages that do not suit the Node that runs it, and does not add them later. */
const thisNode = `${supported ? 'supported' : 'unsupported'} Node ${major} ${process.platform} ${process.arch}\n`;
const readStamp = () => (existsSync(STAMP) ? readFileSync(STAMP, 'utf8') : '');
const wantedStamp = () => thisNode + readFileSync('pnpm-lock.yaml', 'utf8');

function run(command, words, { keepGoing = false, ...options } = {}) {
  const PATH = join(root, 'node_modules/.bin') + delimiter + process.env.PATH;
  // Windows starts the .cmd files in .bin only through a shell, which needs quotes.
  const shell = process.platform === 'win32';
  const { status, error } = spawnSync(command, shell ? words.map((word) => `"${word}"`) : words, {
    stdio: 'inherit',
    shell,
    ...options,
    env: { ...process.env, PATH, ...options.env },
  });
  if (error) console.error(`Could not start ${command}: ${error.message}`);
  if (status === 0) return;
  process.exitCode = status ?? 1;
  if (!keepGoing || status === null) process.exit();
}

const script = (file, words = []) => run('tsx', ['--conditions=source', file, ...words]);

/** Records an install that pnpm has just finished, whoever ran it. */
function stampInstall() {
  const found = readStamp();
  if (found && !found.startsWith(thisNode)) writeFileSync(STAMP, 'more than one Node\n');
  // An install for production lacks the tools, so it still has to be brought up to date.
  else writeFileSync(STAMP, existsSync('node_modules/tsx') ? wantedStamp() : thisNode);
}

function install() {
  const found = readStamp();
  if (found === wantedStamp()) return;
  if (found.startsWith(thisNode)) {
    console.error('Updating node_modules to match pnpm-lock.yaml.');
    rmSync(STAMP);
  } else if (existsSync('node_modules')) {
    console.error(
      `Reinstalling node_modules, as ${found ? 'another Node installed it' : 'its install did not finish'}.`,
    );
    rmSync('node_modules', { recursive: true, force: true });
  }
  run('npx', ['--yes', PNPM, 'install', '--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false'], {
    // Standard output is kept clear for `npm pack --json`, and a global install must not pass its flags on.
    stdio: ['ignore', 2, 2],
    env: { npm_config_global: 'false', npm_config_location: 'project', npm_config_dry_run: 'false' },
  });
  writeFileSync(STAMP, wantedStamp());
}

/** Writes core's schemas, unless nothing that the generator reads or writes has changed since it last ran. */
function generateSchemas() {
  const generator = 'packages/core/scripts/generate-schemas.ts';
  const stamp = 'node_modules/.generated';
  if (!existsSync(generator)) return;
  const folders = ['src', 'scripts', 'schemas'].map((folder) => join('packages/core', folder));
  const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file));
  const listing = () =>
    [STAMP, ...folders.filter(existsSync).flatMap(filesIn)]
      .map((file) => `${file} ${lstatSync(file, { throwIfNoEntry: false })?.mtimeMs}`)
      .join('\n');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === listing()) return;
  run('tsx', [generator], { stdio: ['ignore', 'ignore', 2] });
  writeFileSync(stamp, listing());
}

const build = () => script('scripts/build.ts');
const vitest = (words, options) => run('vitest', ['run', ...words, ...args], options);

const chromium = () => script('scripts/install-chromium.ts');

function browser() {
  chromium();
  run('playwright', ['test', ...args]);
}

function vsix() {
  const flags = ['--no-dependencies', '--allow-missing-repository', '--out', join(root, 'ethogram.vsix')];
  script('scripts/build-extension.ts');
  run('npx', ['--yes', VSCE, 'package', ...flags], { cwd: '.cache/vsix' });
}

/** The VS Code that the extension's tests drive. */
function findCodeServer() {
  const { CODE_SERVER_PATH: given, PATH = '' } = process.env;
  const found = (given ? [given] : PATH.split(delimiter).map((folder) => join(folder, 'code-server'))).find(existsSync);
  if (found) return resolve(found);
  console.error(`There is no code-server ${given ? `at ${given}` : 'on PATH'}. One way to get it is:

  micromamba create -y -p .cache/code-server -c conda-forge code-server
  CODE_SERVER_PATH=.cache/code-server/bin/code-server npm run test:vscode`);
  process.exit(1);
}

function typecheck() {
  const folders = ['packages', 'examples']
    .filter(existsSync)
    .flatMap((top) => readdirSync(top).map((f) => join(top, f)));
  for (const folder of ['.', 'bench', ...folders]) {
    if (!existsSync(join(folder, 'tsconfig.json'))) continue;
    // Several checkers would each work out the same types.
    run('tsc', ['--noEmit', '--checkers', '1', '--project', folder], { keepGoing: true });
  }
}

const tasks = {
  // Every task installs first, and this one does no more.
  install() {},
  chromium,
  build,
  unit: () => vitest(['--project=unit']),
  slow: () => vitest(['--project=slow']),
  properties: () => script('scripts/hunt-properties.ts', args),
  browser,
  firefox: () => run('playwright', ['test', '--config=scripts/firefox.config.ts', ...args]),
  vsix,
  vscode() {
    const env = { CODE_SERVER_PATH: findCodeServer() };
    if (!process.env.REUSE_BUILD) vsix();
    chromium();
    run('playwright', ['test', '--config=scripts/vscode.config.ts', ...args], { env });
  },
  typecheck,
  start() {
    build();
    run('node', ['dist/cli/main.js', 'edit', ...PACKS, '--world', 'meadow', '--mods', 'mods', ...args]);
  },
  test() {
    vitest([], { keepGoing: true });
    if (args.length === 0) browser();
  },
  lint() {
    run('oxlint', ['--type-aware', '--deny-warnings', ...args], { keepGoing: true });
    if (args.length === 0) run('knip', ['--no-progress']);
  },
  format: () => run('prettier', ['--write', '--log-level=warn', '.']),
  'format-check': () => run('prettier', ['--check', '.']),
  docs: () => script('scripts/write-docs.ts'),
  bench: () => script('bench/run.ts', args),
  prepare: build,
  prepack: build,
};

if (calledByPnpm && name === 'prepare' && existsSync('node_modules')) stampInstall();
if (!supported) {
  console.error(`Ethogram needs Node ${nodeRange}, and this is ${process.versions.node}. Switch Node, and try again.`);
  process.exit(1);
}

// npm builds a tarball or a git dependency in `prepare`. pnpm runs that on every install, ours included, so it builds in `prepack`.
if (name !== (calledByPnpm ? 'prepare' : 'prepack')) {
  install();
  generateSchemas();
  tasks[name]();
}
