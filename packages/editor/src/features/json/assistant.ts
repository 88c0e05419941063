import { serviceOf } from '../../session/parts.ts';
import type { service } from './worker.ts';

export const assistantOf = serviceOf<typeof service>('json');
