import type { Command } from 'commander';
import { requireFolderOutsideContent } from '../output/check-output.ts';
import { blaming } from '../shared/failure.ts';
import { limitOption, packsArgument, wholeNumber, wordsOption } from '../shared/options.ts';
import type { PackOptions } from '../shared/packs.ts';
import { note, print } from '../shared/terminal.ts';

const DEFAULT_PORT = 4747;

interface EditOptions extends PackOptions {
  port?: number;
  open: boolean;
  mods?: string;
  world?: string;
}

export function addEdit(program: Command): void {
  program
    .command('edit')
    .description('open the editor on the packs')
    .addArgument(packsArgument())
    .option(
      '--port <n>',
      `the port on 127.0.0.1; 0 takes a free one (default: ${DEFAULT_PORT}, or a free one if that is busy)`,
      wholeNumber(0, 65_535),
    )
    .option('--no-open', 'print the address, and open no browser')
    .option('--world <id>', 'the world to start with (default: the first of the last pack that has any)')
    .option('--mods <dir>', 'a folder in which the editor may save new mods')
    .addOption(wordsOption())
    .addOption(limitOption())
    .action(edit);
}

async function edit(paths: string[], options: EditOptions): Promise<void> {
  const { mods, world } = options;
  if (mods !== undefined) blaming(`Cannot write ${mods}`, () => requireFolderOutsideContent(mods, paths));
  // Loaded here so that the other commands start without a server's dependencies.
  const [{ Project }, { serve }] = await Promise.all([import('../edit/project.ts'), import('../edit/server.ts')]);
  const project = await Project.open(paths, options);
  const home = await serve(project, options.port === undefined ? [DEFAULT_PORT, 0] : [options.port]);
  const url = world === undefined ? home : `${home}?${new URLSearchParams({ world }).toString()}`;
  // Writes are synchronous, so a handler never runs in the middle of one.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(0));
  print(`The editor is at ${url}\nPress Ctrl-C to stop.`);
  if (options.port === undefined && new URL(home).port !== String(DEFAULT_PORT))
    note(`Port ${DEFAULT_PORT} is busy. To attach a game, give it this address: inspect(world, { url: '${home}' }).`);
  if (!options.open) return;
  const apologize = () => note('No browser could be opened. Open the address yourself.');
  const { default: open } = await import('open');
  await open(url).then((browser) => browser.on('error', apologize), apologize);
}
