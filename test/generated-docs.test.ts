import { describe, expect, test } from 'vitest';
import { generatedPages, readPage } from '../scripts/generated-docs.ts';
import { fillTables } from '../scripts/marked-tables.ts';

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
