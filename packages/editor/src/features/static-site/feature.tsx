import type { Feature } from '../../session/feature.ts';

export const feature: Feature = {
  backends: [async () => (await import('./site-backend.ts')).siteBackend],
};
