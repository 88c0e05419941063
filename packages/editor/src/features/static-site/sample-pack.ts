import type { PackFiles } from '@ethogram/core';

const texts = import.meta.glob<string>('../../../../../content/**/*.json', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** The shipped pack, built into the site so that it opens with something to run. */
export const samplePack: PackFiles = {
  name: 'content',
  files: Object.fromEntries(Object.entries(texts).map(([path, text]) => [path.replace(/^.*?\/content\//, ''), text])),
};
