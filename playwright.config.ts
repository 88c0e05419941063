import { defineConfig } from '@playwright/test';
import { chromiumArguments, findChromium } from './scripts/find-chromium.ts';
import './test/support/run-source.js';

/** A test's page lives for seconds, so only its hottest code is worth optimizing. */
const LATE_OPTIMIZING =
  '--js-flags=--invocation-count-for-maglev=2000 --invocation-count-for-turbofan=50000 --min-semi-space-size=32';
const dependencies = process.env.REUSE_BUILD ? [] : ['build'];

export default defineConfig({
  // Its `paths` send imports of core to the source.
  tsconfig: './tsconfig.json',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 2,
  forbidOnly: Boolean(process.env.CI),

  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 720 },
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args: [...chromiumArguments, LATE_OPTIMIZING] },
  },
  projects: [
    { name: 'build', testDir: 'test/support', testMatch: 'build-for-browser.ts' },
    { name: 'tools', testDir: 'packages/tools/e2e' },
    // The game has the longest tests, which would otherwise run last and alone.
    { name: 'game', testDir: 'examples/game/e2e', dependencies },
    { name: 'editor', testDir: 'packages/editor/e2e', dependencies },
  ],
});
