import { fileURLToPath } from 'node:url';
import core from '../packages/core/package.json' with { type: 'json' };
import tools from '../packages/tools/package.json' with { type: 'json' };

/**
 * Vite aliases from each name of an entry point to the file that its `source` export condition gives. Setting the
 * condition itself would also send other people's packages to their uncompiled sources.
 */
export const sourceAliases = Object.entries({ core, tools }).flatMap(([folder, { name, exports }]) =>
  Object.entries<{ source?: string; types: string }>(exports).flatMap(([entry, { source }]) => {
    if (!source) return [];
    const path = entry.slice(1);
    const find = new RegExp(`^(?:(?:ethogram|${name})${path}|#${path.slice(1) || folder})$`);
    return { find, replacement: fileURLToPath(new URL(`../packages/${folder}/${source}`, import.meta.url)) };
  }),
);
