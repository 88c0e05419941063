import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';

const builderFile = createRequire(import.meta.url).resolve('@axe-core/playwright');
const axeFile = createRequire(builderFile).resolve('axe-core/axe.min.js');

/** What axe finds inside `selector`, each as its rule and its HTML. */
export async function findings(page: Page, selector: string, which: 'all' | 'serious' = 'all'): Promise<string[]> {
  // Left to itself, the builder would load axe twice for each run.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(readFileSync(axeFile, 'utf8'));
  // The editor has no frames, and the legacy mode opens no second page.
  const axe = new AxeBuilder({ page, axeSource: ';' }).setLegacyMode().include(selector);
  const { violations } = await axe.options({ resultTypes: ['violations'] }).analyze();
  return violations
    .filter(({ impact }) => which === 'all' || impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
