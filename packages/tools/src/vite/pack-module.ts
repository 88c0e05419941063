import type { PackFiles } from '#core';
import { CARRIED_CODE } from '#toolkit';

export const UPDATE_EVENT = 'ethogram:pack';
/** Sent by a worker or a server program that has no listener for an update, since it cannot reload itself. */
export const RELOAD_EVENT = 'ethogram:reload';

/** The module that a game imports in a build. */
export const packModule = ({ name, files }: PackFiles): string => `const pack = ${JSON.stringify({ name, files })};
const listeners = new Set();
Object.defineProperty(pack, 'onUpdate', {
  value: (listener) => (listeners.add(listener), () => void listeners.delete(listener)),
});
export default pack;
`;

/** Gives the pack its precompiled code. The property is not enumerable, so the pack can still be posted to a worker. */
export const carrying = (code: string): string =>
  `Object.defineProperty(pack, Symbol.for('${CARRIED_CODE.description}'), { value: ${code}, configurable: true });\n`;

/** The module of a pack's precompiled code in development: its name for `import`, and its address in a browser. */
export interface CodeModule {
  name: string;
  url: string;
}

/** An update waits for its code, which is imported, since a page that needs it may not evaluate text. */
const awaitingCode = ({ name, url }: CodeModule): string => `import compiled from ${JSON.stringify(name)};
${carrying('compiled')}
let queue = Promise.resolve();
let stamp = 0;
function whenReady(proceed) {
  queue = queue.then(async () => {
    stamp = Math.max(stamp + 1, Date.now());
    const fresh = await import(/* @vite-ignore */ ${JSON.stringify(url)} + '?t=' + stamp);
    ${carrying('fresh.default')}
  }).catch(console.error).then(proceed).catch(console.error);
}`;

/**
 * The module that a game imports in development. Updates come as an event of our own, because Vite reloads the page
 * when its first module update follows an error, and the running world would be lost.
 *
 * `ssrLoadModule` gives a module no `import.meta.hot`, but runs it in the plugin's process. It takes its updates from
 * the emitter that the plugin keeps at `globalThis[Symbol.for(emitterKey)]`.
 */
export function developmentModule(pack: PackFiles, emitterKey: string, code?: CodeModule): string {
  return `${packModule(pack)}
${code ? awaitingCode(code) : 'const whenReady = (proceed) => proceed();'}

function receive({ name, files }) {
  if (name !== pack.name) return false;
  pack.files = files;
  const called = [...listeners];
  for (const listener of called) listener(pack);
  return called.length > 0;
}

if (import.meta.hot) {
  // A server evaluates this module again for the next import after an edit, while the earlier copies are still in use.
  const { data } = import.meta.hot;
  data.copies = [...(data.restarting ? [] : (data.copies ?? [])), receive];
  data.restarting = false;
  import.meta.hot.on('vite:beforeFullReload', () => (data.restarting = true));
  import.meta.hot.on('${UPDATE_EVENT}', (update) => {
    if (update.name !== pack.name) return;
    whenReady(() => {
      if (data.copies.map((copy) => copy(update)).includes(true)) return;
      if (globalThis.location?.reload) location.reload();
      else import.meta.hot.send('${RELOAD_EVENT}');
    });
  });
} else {
  globalThis[Symbol.for(${JSON.stringify(emitterKey)})]?.on('${UPDATE_EVENT}', receive);
}
`;
}
