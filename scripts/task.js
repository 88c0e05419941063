// Every `npm run` script. It is plain JavaScript with no dependencies, because it is what installs them.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PNPM = 'pnpm@10.34.10';
const root = fileURLToPath(new URL('..', import.meta.url));
const [name = '', ...args] = process.argv.slice(2);
const calledByPnpm = process.env.npm_config_user_agent?.startsWith('pnpm/') ?? false;
process.chdir(root);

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

function install() {
  const stamp = 'node_modules/.installed-lock.yaml';
  const lock = readFileSync('pnpm-lock.yaml', 'utf8');
  const matches = (file) => existsSync(file) && readFileSync(file, 'utf8') === lock;
  if (matches(stamp) || matches('node_modules/.pnpm/lock.yaml')) return;
  run('npx', ['--yes', PNPM, 'install', '--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false'], {
    // Standard output is kept clear for `npm pack --json`, and a global install must not pass its flags on.
    stdio: ['ignore', 2, 2],
    env: { npm_config_global: 'false', npm_config_location: 'project', npm_config_dry_run: 'false' },
  });
  writeFileSync(stamp, lock);
}

function setUp() {
  install();
  const generator = 'packages/core/scripts/generate-schemas.ts';
  if (existsSync(generator)) run('tsx', [generator], { stdio: ['ignore', 'ignore', 2] });
}

const build = () => script('scripts/build.ts');
const unit = (options) => run('vitest', ['run', ...args], options);

function browser() {
  script('scripts/install-chromium.ts');
  run('playwright', ['test', ...args]);
}

function typecheck() {
  const folders = ['packages', 'examples']
    .filter(existsSync)
    .flatMap((top) => readdirSync(top).map((f) => join(top, f)));
  for (const folder of ['.', 'bench', ...folders]) {
    if (existsSync(join(folder, 'tsconfig.json'))) run('tsc', ['--noEmit', '--project', folder], { keepGoing: true });
  }
}

const tasks = {
  build,
  unit,
  browser,
  typecheck,
  start() {
    build();
    run('node', ['dist/cli/main.js', 'edit', 'content', '--mods', 'mods', ...args]);
  },
  test() {
    unit({ keepGoing: true });
    if (args.length === 0) browser();
  },
  lint: () => run('oxlint', ['--type-aware', '--deny-warnings', ...args]),
  format: () => run('prettier', ['--write', '--log-level=warn', '.']),
  'format-check': () => run('prettier', ['--check', '.']),
  docs: () => script('scripts/write-word-reference.ts'),
  bench: () => script('bench/run.ts', args),
  prepare: build,
  prepack: build,
};

// npm builds a tarball or a git dependency in `prepare`. pnpm runs that on every install, ours included, so it builds in `prepack`.
if (name !== (calledByPnpm ? 'prepare' : 'prepack')) {
  setUp();
  tasks[name]();
}
