import type { Data } from '@ethogram/core';
import { paramInfo } from '@ethogram/tools/view';
import type { WorldHost } from './host.ts';

/** What the page can ask about parameters. */
export function paramControls(host: WorldHost) {
  let previews: { target: string; name: string }[] = [];
  host.on('start', () => (previews = []));
  host.on('reloaded', () => {
    for (const preview of previews.splice(0)) host.apply({ type: 'setParam', ...preview });
  });
  return {
    params: (subject?: number | string) => (host.world ? paramInfo(host.world, subject) : []),
    /** An override that lasts until the files next pass, by when they hold the value themselves. */
    preview(target: string, name: string, value: Data | undefined): void {
      host.apply({ type: 'setParam', target, name, value });
      previews = previews.filter((other) => other.target !== target || other.name !== name);
      if (value !== undefined) previews.push({ target, name });
    },
  };
}
