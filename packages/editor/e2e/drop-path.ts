import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Page } from '@playwright/test';
import { zipSync } from 'fflate';
import { drop } from './authoring-page.ts';
import { isChromium } from './editor-page.ts';

function zipOf(folder: string): Uint8Array {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.json'));
  return zipSync(Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path))])));
}

/** Drops a file or a folder as the desktop would. Only Chromium can be made to; others get a drop event, and a folder as a zip. */
export async function dropPath(page: Page, path: string): Promise<void> {
  if (!isChromium(page)) {
    const isFolder = statSync(path).isDirectory();
    return drop(page, basename(path) + (isFolder ? '.zip' : ''), isFolder ? zipOf(path) : readFileSync(path));
  }
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await browser.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
}
