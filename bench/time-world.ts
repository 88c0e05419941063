// The process of one costly world. It prints the seconds of its longest load, making or step, and those of its hash.
import { ContentError, createWorld } from '@ethogram/core';
import { loadContent } from '@ethogram/core/node';

const spans: number[] = [];

async function timed<T>(work: () => T | Promise<T>): Promise<T> {
  const start = performance.now();
  try {
    return await work();
  } finally {
    spans.push((performance.now() - start) / 1000);
  }
}

let hashing = 0;
try {
  const content = await timed(() => loadContent([process.argv[2]!]));
  const world = await timed(() => createWorld(content, 'base'));
  world.on('fault', () => {});
  await timed(() => world.step());
  await timed(() => world.step());
  await timed(() => world.hash());
  hashing = spans.pop()!;
} catch (error) {
  if (!(error instanceof ContentError && /limit "/.test(error.message))) throw error;
}
console.log(JSON.stringify({ longest: Math.max(...spans), hashing }));
