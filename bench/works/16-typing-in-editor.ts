// The time on the clock from a key in the editor's JSON tab to the change of its count of problems, in Chromium.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { PackFiles } from '@ethogram/core';
import { chromium, type Page } from '@playwright/test';
import { chromiumArguments, findChromium } from '../../scripts/find-chromium.ts';
import { startEditor, writeFiles } from '../../test/support/processes.ts';
import { goatFiles } from '../contenders/goats.ts';
import { packOf, root } from '../packs.ts';
import type { Contender, Work } from '../work.ts';

const WITH_A_WARNING = {
  // Only lint finds this, so the warning shows that the whole check is through.
  'behaviors/idler.json': { id: 'idler', params: { unread: 1 } },
  'worlds/field.json': { id: 'field', step: '1s', spawn: [{ species: 'kind-7' }] },
};
const [ERROR, WARNING] = ['.count.tone-danger', '.count.tone-warning'];
/** In ms: long enough for the running world to take an edit, so that no key meets the work of the one before. */
const REST = 1500;

/** Runs `ethogram edit` on a pack for as long as this process lives, and gives its address. */
async function serve({ files }: PackFiles): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'ethogram-bench-'));
  const pack = writeFiles(join(folder, 'goats'), files);
  const { url, stop } = await startEditor(join(root, 'dist/cli/main.js'), [pack], folder, join(folder, 'drafts'));
  process.once('SIGTERM', () => process.exit());
  process.once('exit', () => {
    void stop();
    rmSync(folder, { recursive: true, force: true });
  });
  return url;
}

async function openEditor(): Promise<Page> {
  const url = await serve(packOf({ ...goatFiles(5), ...WITH_A_WARNING }));
  const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumArguments });
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(`${url}?paused`);
  await page.waitForSelector(WARNING);
  return page;
}

async function openFile(page: Page, search: string, row: RegExp): Promise<void> {
  await page.keyboard.press('ControlOrMeta+p');
  await page.getByRole('searchbox', { name: 'Search the packs' }).fill(search);
  await page.getByRole('treeitem', { name: row }).first().click();
  await page.getByRole('tab', { name: 'JSON', exact: true }).click();
  await page.getByRole('textbox', { name: /^Text of/ }).press('ControlOrMeta+End');
}

/** Presses a key, and gives the milliseconds until the page holds `selector`. */
async function press(page: Page, key: string, selector: string): Promise<number> {
  const watch = await page.evaluateHandle((wanted) => {
    const time = new Promise<number>((resolve) => {
      let pressed = 0;
      addEventListener('keydown', ({ timeStamp }) => (pressed = timeStamp), { capture: true, once: true });
      new MutationObserver((_, observer) => {
        if (!document.querySelector(wanted)) return;
        observer.disconnect();
        resolve(performance.now() - pressed);
      }).observe(document.body, { subtree: true, childList: true, attributes: true });
    });
    return { time };
  }, selector);
  await page.keyboard.press(key);
  const time = await watch.evaluate(({ time }) => time);
  await page.waitForTimeout(REST);
  return time;
}

/** Each sample makes a mistake and mends it, and gives the time of one of the two. */
const typing = (search: string, row: RegExp, timed: 'making' | 'mending') => async (): Promise<Contender> => {
  const page = await openEditor();
  await openFile(page, search, row);
  return {
    async sample() {
      const times = { making: await press(page, '7', ERROR), mending: await press(page, 'Backspace', WARNING) };
      return times[timed];
    },
  };
};

const FULL = 'mending pack.json, a full check';
const typists = {
  'a mistake in a species': typing('kind-7', /^kind-7,/, 'making'),
  'mending a species': typing('kind-7', /^kind-7,/, 'mending'),
  'mending a behavior': typing('grazer-1', /^grazer-1,/, 'mending'),
};

export const works: Work[] = [
  {
    name: 'Typing in the editor, with 200 behaviors',
    unit: 'ms',
    warmUps: 5,
    contenders: { [FULL]: typing('pack.json', /^pack\.json/, 'mending'), ...typists },
    rows: Object.keys(typists).map((of) => ({ of, against: FULL, atMost: 0.1 })),
  },
];
