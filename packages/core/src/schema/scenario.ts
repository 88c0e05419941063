import type { Static } from 'typebox';
import { header, object, text } from './parts.ts';

export const Scenario = object({ ...header, world: text('Id of the world to run.') });
export type Scenario = Static<typeof Scenario>;
