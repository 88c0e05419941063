import { configDefaults, defineConfig } from 'vitest/config';
import { sourceAliases } from './scripts/source-aliases.ts';

const FOLDERS = ['{packages,examples}/*/test', 'test'];
const named = (ending: string) => FOLDERS.map((folder) => `${folder}/**/*${ending}`);
// Most code of a test runs too briefly to repay optimizing it. Only the V8 of Node 20 is known to take this flag.
const v8Flags = process.versions.node.startsWith('20.') ? ['--interrupt-budget=250000'] : [];

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
    // Test files share their modules, since loading core anew would take longer than most of them do.
    isolate: false,
    restoreMocks: true,
    // Node runs the source of core and the tools, through the hooks of test/support/source-hooks.js.
    server: { deps: { external: [/\/packages\/(core|tools)\/src\//] } },
    // So Vitest cannot tell which tests depend on a file there.
    forceRerunTriggers: [...configDefaults.forceRerunTriggers, '**/packages/{core,tools}/src/**'],
    execArgv: ['--import', new URL('test/support/run-source.js', import.meta.url).href, ...v8Flags],
    setupFiles: 'test/support/map-stacks.ts',

    projects: [
      {
        extends: true,
        test: { name: 'unit', include: named('.test.ts'), exclude: named('.slow.test.ts') },
      },
      // Long simulations, and tests that build or start programs.
      {
        extends: true,
        test: { name: 'slow', include: named('.slow.test.ts'), globalSetup: 'test/support/build-for-slow.ts' },
      },
    ],
  },
});
