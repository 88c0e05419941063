// From the repository's root: npx tsx examples/hunt/main.ts [seed]
import { createInterface } from 'node:readline';
import { createWorld } from 'ethogram';
import { loadContent } from 'ethogram/node';
import { Hunt } from './hunt.ts';

const seed = Number(process.argv[2] ?? 1);
if (!Number.isSafeInteger(seed) || seed < 0) {
  console.error(`The seed must be a whole number, not "${process.argv[2]}".`);
  process.exit(2);
}
const content = await loadContent([new URL('../../content', import.meta.url)]);
const hunt = new Hunt(createWorld(content, 'tundra', { seed }), Math.random);
const terminal = createInterface({ input: process.stdin, output: process.stdout });

console.log(`${hunt.play('help')}\n${hunt.play('map')}`);
terminal.prompt();
for await (const line of terminal) {
  console.log(hunt.play(line));
  if (hunt.over) break;
  terminal.prompt();
}
terminal.close();
