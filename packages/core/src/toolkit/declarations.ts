import { modelOf } from '../api/content.ts';
import type { Content } from '../api/types.ts';
import type { Declarations } from '../language/model/model.ts';

/** What checked content declares, and the look-ups over it. It says nothing of how a world is stored or spawned. */
export const declarationsOf = (content: Content): Declarations => modelOf(content);
