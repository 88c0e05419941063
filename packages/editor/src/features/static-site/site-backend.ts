import { readPack, type PackFiles } from '@ethogram/core';
import { decodeText } from '@ethogram/tools/authoring';
import { messageOf } from '../../kit/messages.ts';
import type { Backend, StoredPack } from '../../workspace/backend.ts';

const keyOf = (name: string) => `site:${new URL(name, location.href).pathname}`;

function stored({ files }: PackFiles, name: string): StoredPack {
  const texts = Object.entries(files).map(([path, data]) => ({ path, text: decodeText(data), version: 'site' }));
  return { key: keyOf(name), name, writable: false, files: texts };
}

async function fetchPack(name: string): Promise<StoredPack> {
  try {
    const url = new URL(name, location.href);
    if (url.origin !== location.origin) throw new Error('packs.json may only name files of this site.');
    return stored(await readPack(url), name);
  } catch (error) {
    return { key: `site:${name}`, name, writable: false, files: [], error: messageOf(error) };
  }
}

/** The zips and bundles that `packs.json` lists. Some hosts answer with a page where a file is missing. */
async function listedPacks(): Promise<string[] | undefined> {
  const response = await fetch('packs.json').catch(() => undefined);
  const text = response?.ok ? decodeText(new Uint8Array(await response.arrayBuffer())).trim() : '';
  if (text === '' || text.startsWith('<')) return undefined;
  try {
    const list: unknown = JSON.parse(text);
    if (Array.isArray(list) && list.every((name) => typeof name === 'string')) return list;
  } catch {
    // The message below serves for broken JSON too.
  }
  throw new Error('packs.json must be a list of file names, such as ["farm.zip"].');
}

export const siteBackend: Backend = {
  async load() {
    const names = await listedPacks();
    const packs = names
      ? await Promise.all(names.map(fetchPack))
      : [stored((await import('./sample-pack.ts')).samplePack, 'content')];
    return { packs, words: [], canCreatePacks: false };
  },
};
