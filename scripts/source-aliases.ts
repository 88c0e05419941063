import { fileURLToPath } from 'node:url';
import core from '../packages/core/package.json' with { type: 'json' };

/**
 * Vite aliases from both of core's names to the files that its `source` export condition gives. Setting the condition
 * itself would also send other people's packages to their uncompiled sources.
 */
export const sourceAliases = Object.entries(core.exports).flatMap(([entry, target]) => {
  if (!('source' in target)) return [];
  const replacement = fileURLToPath(new URL(`../packages/core/${target.source}`, import.meta.url));
  return { find: new RegExp(`^(?:ethogram|@ethogram/core)${entry.slice(1)}$`), replacement };
});
