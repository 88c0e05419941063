import { Command, Option } from 'commander';
import { describe, expect, test } from 'vitest';
import { generatedPages, readPage } from '../scripts/generated-docs.ts';
import { fillTables, marksOf } from '../scripts/marked-tables.ts';
import { commandReference } from '../scripts/reference/commands.ts';
import { keyTables } from '../scripts/reference/key-tables.ts';

test.each([...generatedPages])('%s says what the declarations say', async (page, text) => {
  expect(readPage(page), 'Run `npm run docs`').toBe(await text());
});

describe('a marked table', () => {
  const tables = { signs: { head: ['Sign', 'Means'], rows: [['`||`', 'either\n  one']] } };
  const page = (...between) => ['Before  *it*.', '<!-- table signs: a note -->', ...between, 'After.', ''].join('\n');

  test('takes the place of the old one, and the rest of the page stays as written', async () => {
    expect(await fillTables(page('| old |', '<!-- end of table -->'), tables)).toBe(
      page(
        '',
        '| Sign   | Means      |',
        '| ------ | ---------- |',
        '| `\\|\\|` | either one |',
        '',
        '<!-- end of table -->',
      ),
    );
  });

  test.each([
    ['has no marks', 'Text.\n'],
    ['has no end mark', page('| old |')],
    ['has prose between its marks', page('| old |', 'Worth keeping.', '<!-- end of table -->')],
  ])('is refused by name if it %s', (_, text) => expect(fillTables(text, tables)).rejects.toThrow('"signs"'));
});

/** The cells of each row of the tables in a text. */
const rowsOf = (text: string) =>
  text
    .split('\n')
    .filter((line) => line.startsWith('|'))
    .map((line) =>
      line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );

describe('the page of commands', () => {
  const page = `# Commands\n\n${marksOf('commands')}\n\n${marksOf('shared')}\n\n## sow\n\nAn example.\n\n${marksOf('sow')}\n\n## Notes\n\nText.\n`;
  function farm() {
    const program = new Command();
    const sow = program.command('sow').description('sow a field').argument('<field...>', 'where to sow');
    return { program, sow };
  }

  test('gives the usage, and each option with its default', async () => {
    const { program, sow } = farm();
    sow
      .requiredOption('-s, --seed <name>', 'what to sow, such as "rye"')
      .option('--rows <n>', 'how many rows', '3')
      .addOption(new Option('--by <tool>', 'how to sow (default: by the weather)').choices(['hand', 'drill']));
    const text = await commandReference(page, program);
    expect(rowsOf(text)).toContainEqual(['[`sow FIELD… -s NAME`](#sow)', 'Sow a field.']);
    expect(rowsOf(text).slice(-4)).toEqual([
      ['`FIELD…`', 'Required', 'Where to sow.'],
      ['`-s, --seed NAME`', 'Required', 'What to sow, such as `rye`.'],
      ['`--rows N`', '`3`', 'How many rows.'],
      ['`--by TOOL`', 'By the weather', 'How to sow. It takes `hand` or `drill`.'],
    ]);
  });

  test('gains a section for a new command, once', async () => {
    const { program } = farm();
    program.command('reap').description('reap a field').option('--all', 'leave nothing');
    const text = await commandReference(page, program);
    expect(text.match(/^## .*/gm)).toEqual(['## sow', '## reap', '## Notes']);
    expect(rowsOf(text)).toContainEqual(['[`reap`](#reap)', 'Reap a field.']);
    expect(await commandReference(text, program)).toBe(text);
  });

  test('explains an option once, however many commands have it', async () => {
    const { program, sow } = farm();
    const [reap, plow] = ['reap', 'plow'].map((name) => program.command(name).description(`${name} a field`));
    for (const command of [sow, reap, plow]) command.option('--dry', 'wait for dry weather');
    for (const command of [sow, reap]) command.option('--crop <name>', 'the crop');
    const rows = rowsOf(await commandReference(page, program)).filter(([name]) => name.startsWith('`--'));
    const shared = ['`--dry`', '', 'See [shared options](#shared-options).'];
    expect(rows).toEqual([
      ['`--dry`', '', 'Wait for dry weather.'],
      ['`--crop NAME`', '', 'The crop.'],
      shared,
      shared,
      ['`--crop`', '', 'See [`sow`](#sow).'],
      shared,
    ]);
  });

  test('is refused if an option has no description', async () => {
    const { program, sow } = farm();
    sow.option('--deep');
    await expect(commandReference(page, program)).rejects.toThrow('"--deep" of "sow" has no description');
  });
});

describe('a table of keys', () => {
  const tablesOf = (sections) => keyTables({ sections, resolve: () => ({}) });
  const section = (properties, more = {}) => ({
    shape: { properties, required: ['name'] },
    anchor: 'barns',
    nouns: ['barn', 'barns'],
    ...more,
  });
  const name = { type: 'string', description: 'What it is called, such as "north".' };
  const width = { type: 'integer', minimum: 1, maximum: 5, description: 'How wide it is. Default: 2.' };

  test('says what each key takes, and lists the keys of an object that has no table', () => {
    const doors = { type: 'array', items: { type: 'object', properties: { width } }, description: 'Its doors.' };
    expect(tablesOf({ barn: section({ name, doors }) }).barn.rows).toEqual([
      ['`name`', 'Text', 'Required', 'What it is called, such as `north`.'],
      ['`doors`', 'List of objects', '', 'Its doors.'],
      ['`doors[].width`', 'Whole number (1 to 5)', '2', 'How wide it is.'],
    ]);
  });

  test('links to the table that already explains a key or an object', () => {
    const barn = section({ name });
    const store = { ...barn.shape, description: 'Where the hay goes.' };
    expect(tablesOf({ barn, farm: section({ name, store }, { beyond: ['barn'] }) }).farm.rows).toEqual([
      ['`store`', '[Barn](#barns)', '', 'Where the hay goes.'],
      ['`name`', '', '', 'See [barns](#barns).'],
    ]);
  });

  test('leaves out what the schema allows and the checker refuses', () => {
    const barn = section({ name, width }, { without: ['name'], takes: { width: 'Odd number' } });
    expect(tablesOf({ barn }).barn.rows).toEqual([['`width`', 'Odd number', '2', 'How wide it is.']]);
  });

  test('is refused if a key has no description, however deep it lies', () => {
    const door = { type: 'object', properties: { locked: { type: 'boolean' } }, description: 'Its door.' };
    expect(() => tablesOf({ barn: section({ door }) })).toThrow('"door.locked" has no description');
  });
});
