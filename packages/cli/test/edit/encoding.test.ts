import { expect, test } from 'vitest';
import { encodeLike } from '../../src/edit/encoding.ts';

const old = Buffer.of(0x22, 0x92, 0x22);

test('a file in Windows-1252 stays in it, curly quotes and all', () => {
  expect([...encodeLike(old, 'a’€–é')]).toEqual([0x61, 0x92, 0x80, 0x96, 0xe9]);
});

test('text that Windows-1252 cannot hold is saved as UTF-8', () => {
  expect(Buffer.from(encodeLike(old, '’山羊')).toString()).toBe('’山羊');
});

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-16LE', (text) => Buffer.from(text, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(text, 'utf16le').swap16()],
])('a file in %s stays in it, with a byte-order mark only if it had one', (_, encode) => {
  for (const mark of ['', '\uFEFF'])
    expect([...encodeLike(encode(`${mark}{}`), '"é🐐"')]).toEqual([...encode(`${mark}"é🐐"`)]);
});
