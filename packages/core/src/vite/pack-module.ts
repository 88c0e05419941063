import type { PackFiles } from '../catalog/catalog.ts';

export const UPDATE_EVENT = 'ethogram:pack';

/**
 * The module that a game imports. Updates come as an event of our own, because Vite reloads the page when its first
 * module update follows an error, and the running world would be lost.
 */
export function packModule({ name, files }: PackFiles): string {
  return `const pack = ${JSON.stringify({ name, files })};
const listeners = new Set();
Object.defineProperty(pack, 'onUpdate', {
  value: (listener) => (listeners.add(listener), () => void listeners.delete(listener)),
});
if (import.meta.hot) {
  import.meta.hot.on('${UPDATE_EVENT}', ({ name, files }) => {
    if (name !== pack.name) return;
    globalThis.document?.querySelectorAll('vite-error-overlay').forEach((overlay) => overlay.close());
    if (!files) return;
    pack.files = files;
    if (listeners.size === 0) location.reload();
    for (const listener of [...listeners]) listener(pack);
  });
}
export default pack;
`;
}
