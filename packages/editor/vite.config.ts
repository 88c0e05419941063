import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { sourceAliases } from '../../scripts/source-aliases.ts';

/** The address of a running `ethogram edit`, for working on the editor itself with `vite dev`. */
const server = process.env.ETHOGRAM_SERVER ?? 'http://127.0.0.1:4747';
const proxy = { target: server, changeOrigin: true, headers: { origin: server }, ws: true };

export default defineConfig({
  base: './',
  plugins: [react()],
  resolve: { alias: sourceAliases },
  worker: { format: 'es' },
  // The chart's layout library is large, and loaded lazily.
  build: { chunkSizeWarningLimit: 2000 },
  server: { proxy: { '/api': proxy, '/inspect': proxy } },
});
