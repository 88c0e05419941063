// Module hooks with which Node itself runs the source of core and the tools. Vitest would turn each import there into a
// getter, which slows hot code, and Playwright would take many seconds to pass it all through Babel.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformWithOxc } from 'vite';

const FOLDERS = ['core', 'tools'].map((name) => new URL(`../../packages/${name}/src/`, import.meta.url).href);
const isSource = (url = '') => FOLDERS.some((folder) => url.startsWith(folder));

export function resolve(specifier, context, next) {
  if (!isSource(context.parentURL)) return next(specifier, context);
  if (specifier.startsWith('.')) return { url: new URL(specifier, context.parentURL).href, shortCircuit: true };
  // Other people's packages have the condition `source` too, and must not be sent there.
  return next(specifier, specifier.startsWith('#') ? { ...context, conditions: ['source'] } : context);
}

export async function load(url, context, next) {
  if (!isSource(url)) return next(url, context);
  const file = fileURLToPath(url);
  const { code, map } = await transformWithOxc(readFileSync(file, 'utf8'), file);
  const encoded = Buffer.from(JSON.stringify({ ...map, sourcesContent: undefined })).toString('base64');
  const source = `${code}\n//# sourceMappingURL=data:application/json;base64,${encoded}`;
  return { format: 'module', source, shortCircuit: true };
}
