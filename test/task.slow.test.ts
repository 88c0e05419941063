import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { writeFiles } from './support/processes.ts';
import { repository } from './support/test-build.ts';

/** A clone whose `npx` stands in for pnpm's install, and says whether it found an earlier one. */
function clone() {
  const copies = ['scripts/task.js', 'package.json'].map((file) => [file, readFileSync(join(repository, file))]);
  const folder = writeFiles(mkdtempSync(join(tmpdir(), 'ethogram-')), {
    ...Object.fromEntries(copies),
    'pnpm-lock.yaml': 'first',
    'bin/prettier': '#!/bin/sh\necho task',
    'bin/npx': `#!/bin/sh
      if [ -d node_modules ]; then echo update; else echo install; fi
      mkdir -p node_modules/tsx
      [ -z "$CUT_OFF" ]`,
  });
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const program of ['npx', 'prettier']) chmodSync(join(folder, 'bin', program), 0o755);

  function onNode(version: string, more = {}, task = 'format') {
    const pretend = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
    const env = { PATH: join(folder, 'bin') + delimiter + process.env.PATH, ...more };
    const args = ['--import', pretend, 'scripts/task.js', task];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, env, encoding: 'utf8' });
    return `${stderr}${stdout}exit ${status}`.replaceAll('\n', ' ');
  }
  function pnpmInstall(version: string, installed = 'tsx') {
    writeFiles(folder, { [`node_modules/${installed}/index.js`]: '' });
    return onNode(version, { npm_config_user_agent: 'pnpm/10' }, 'prepare');
  }
  return { folder, onNode, pnpmInstall, changeLock: (text: string) => writeFiles(folder, { 'pnpm-lock.yaml': text }) };
}

const UPDATED = 'Updating node_modules to match pnpm-lock.yaml. update';
const AFTER_ANOTHER_NODE = 'Reinstalling node_modules, as another Node installed it. install task exit 0';
const AFTER_A_CUT = 'Reinstalling node_modules, as its install did not finish. install task exit 0';

describe.skipIf(process.platform === 'win32')('npm run', () => {
  test.each(['18.20.8', '20.18.3', '21.7.3', '22.11.0'])('refuses Node %s before it installs anything', (version) => {
    const { onNode, folder } = clone();
    expect(onNode(version)).toBe(
      `Ethogram needs Node ^20.19 || >=22.12, and this is ${version}. Switch Node, and try again. exit 1`,
    );
    expect(existsSync(join(folder, 'node_modules'))).toBe(false);
  });

  test.each(['20.19.0', '22.12.0', '24.0.0'])(
    'installs once on Node %s, and updates when the lock changes',
    (version) => {
      const { onNode, changeLock } = clone();
      expect(onNode(version)).toBe('install task exit 0');
      expect(onNode(version)).toBe('task exit 0');
      changeLock('second');
      expect(onNode(version)).toBe(`${UPDATED} task exit 0`);
    },
  );

  test('keeps an install through a minor or a patch update of Node, but not a major one', () => {
    const { onNode } = clone();
    onNode('22.12.0');
    expect(onNode('22.12.1')).toBe('task exit 0');
    expect(onNode('22.20.0')).toBe('task exit 0');
    expect(onNode('24.0.0')).toBe(AFTER_ANOTHER_NODE);
  });

  test("keeps an install that was made with pnpm's own command, and completes one for production", () => {
    const { onNode, pnpmInstall, changeLock } = clone();
    pnpmInstall('22.12.0', 'xstate');
    expect(onNode('22.12.0')).toBe(`${UPDATED} task exit 0`);
    changeLock('second');
    expect(pnpmInstall('22.12.0')).toBe('exit 0');
    expect(onNode('22.12.0')).toBe('task exit 0');
  });

  test.each([
    ['22.11.0', '22.12.0'],
    ['22.12.0', '22.11.0'],
    ['20.19.0', '22.12.0'],
  ])('installs afresh after pnpm ran on Node %s and then on %s', (first, second) => {
    const { onNode, pnpmInstall } = clone();
    pnpmInstall(first);
    pnpmInstall(second);
    expect(onNode('22.12.0')).toBe(AFTER_ANOTHER_NODE);
  });

  test('installs afresh after an install or an update that was cut off', () => {
    const { onNode, changeLock } = clone();
    expect(onNode('22.12.0', { CUT_OFF: '1' })).toBe('install exit 1');
    expect(onNode('22.12.0')).toBe(AFTER_A_CUT);
    changeLock('second');
    expect(onNode('22.12.0', { CUT_OFF: '1' })).toBe(`${UPDATED} exit 1`);
    changeLock('first');
    expect(onNode('22.12.0')).toBe(AFTER_A_CUT);
  });
});
