import { expect, test } from 'vitest';
import { encodeLike } from '../src/edit/encoding.ts';

const old = Buffer.of(0x22, 0x92, 0x22);

test('a file in Windows-1252 stays in it, curly quotes and all', () => {
  expect([...encodeLike(old, 'a’€–é')]).toEqual([0x61, 0x92, 0x80, 0x96, 0xe9]);
});

test('text that Windows-1252 cannot hold is saved as UTF-8', () => {
  expect(encodeLike(old, '’山羊').toString()).toBe('’山羊');
});
