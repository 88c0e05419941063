import type { Feature } from '../../shell/feature.ts';

export const feature: Feature = {
  backends: [async () => (await import('./site-backend.ts')).siteBackend],
};
