import type { Endpoint } from 'comlink';
import type { WorldHost } from './worker/host.ts';
import { serve } from './worker/serve.ts';

const found = import.meta.glob<(host: WorldHost) => object>('./features/*/worker.ts', {
  eager: true,
  import: 'service',
});

// The page's types take `globalThis` for a window.
serve(
  globalThis as unknown as Endpoint,
  Object.fromEntries(Object.entries(found).map(([path, create]) => [path.split('/').at(-2)!, create])),
);
