import { defineConfig } from 'vitest/config';
import { sourceAliases } from './scripts/source-aliases.ts';

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    include: ['{packages,examples}/*/test/**/*.test.{ts,tsx}', '{bench/,}test/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
  },
});
