// `npm run test:properties [-- TIMES [SEED]]`: runs every property test for longer, on a new seed.
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const [times = '20', seed = String(randomInt(2 ** 31))] = process.argv.slice(2);
const files = ['test', ...readdirSync('packages').map((name) => join('packages', name, 'test'))]
  .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)))
  .filter((file) => file.endsWith('.test.ts') && readFileSync(file, 'utf8').includes('/trials.ts'));

console.log(`To repeat this: npm run test:properties -- ${times} ${seed}`);
const { status } = spawnSync(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', '--testTimeout=0', ...files], {
  stdio: 'inherit',
  env: { ...process.env, PROPERTY_SEED: seed, PROPERTY_TIMES: times },
});
process.exitCode = status ?? 1;
