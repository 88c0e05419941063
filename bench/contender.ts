// The process of one contender: it sets up, and then takes a sample whenever it is asked.
import { pathToFileURL } from 'node:url';
import type { Work } from './work.ts';

const [file, name, contender] = process.argv.slice(2) as [string, string, string];
const { works } = (await import(pathToFileURL(file).href)) as { works: Work[] };
const running = await works.find((work) => work.name === name)!.contenders[contender]!();
process.on('message', async () => process.send!({ value: await running.sample() }));
process.on('disconnect', () => process.exit());
process.send!({ result: running.result });
