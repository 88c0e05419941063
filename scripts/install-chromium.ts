// Makes sure the browser tests have a browser. They fail without one; they are never skipped.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium } from './find-chromium.ts';

const attempt = (command: string) => spawnSync(command, { shell: true, stdio: 'inherit' });

if (!findChromium() && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
  attempt('apt-get update -qq');
  for (const name of ['chromium-headless-shell', 'chromium']) {
    if (findChromium()) break;
    attempt(`DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${name} fonts-dejavu-core`);
  }
}
if (!findChromium()) attempt('playwright install --no-shell chromium');
if (!findChromium()) {
  console.error('The browser tests need Chromium or Chrome, and none could be installed.');
  console.error('Install one, or set CHROMIUM_PATH to it. `npm run test:unit` runs the other tests alone.');
  process.exitCode = 1;
}
