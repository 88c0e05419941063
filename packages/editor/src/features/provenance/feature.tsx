import type { Feature } from '../../shell/feature.ts';
import { Provenance } from './provenance.tsx';

export const feature: Feature = { paramExtras: [{ id: 'provenance', View: Provenance }] };
