// The editor's browser tests in Firefox. Playwright drives a stock Firefox over WebDriver BiDi, as the channel `moz-firefox`.
// Playwright is held at 1.64, since 1.65 opens every page with a command that Firefox 157 does not have yet.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';
import usual from '../playwright.config.ts';

const { FIREFOX_PATH, PATH = '' } = process.env;
const onPath = PATH.split(delimiter).flatMap((folder) => ['firefox', 'firefox-esr'].map((name) => join(folder, name)));
// With none of these, Playwright looks in the usual places, and fails if there is no Firefox.
const executablePath = FIREFOX_PATH ?? onPath.find((file) => existsSync(file));
const outputDir = join(import.meta.dirname, '../test-results');
const launchOptions = { executablePath, downloadsPath: join(outputDir, 'downloads') };

export default defineConfig({
  ...usual,
  tsconfig: '../tsconfig.json',
  outputDir,
  use: { ...usual.use, browserName: 'firefox', channel: 'moz-firefox', launchOptions },
  projects: usual.projects
    ?.filter(({ name }) => name === 'build' || name === 'editor')
    .map((project) => ({ ...project, testDir: join('..', project.testDir!) })),
});
