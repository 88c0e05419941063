import { expect, test } from 'vitest';
import { readNumber } from '../../src/kit/typed-number.ts';

test.each([
  ['0,5', 0.5],
  ['0,125', 0.125],
  [' -2.5 ', -2.5],
  ['1.000', 1],
  ['1000,125', 1000.125],
  ['1e3', 1000],
  ['1,000,000', 1_000_000],
  ['1,000.5', 1000.5],
])('"%s" is %d', (text, number) => expect(readNumber(text)).toBe(number));

test.each([
  ['1,000', 'could be 1000 or 1.'],
  ['-12,500', 'could be -12500 or -12.5.'],
  ['1,00,0', 'must be a number'],
  ['1e999', 'must be a number'],
  ['', 'must be a number.'],
])('"%s" is refused', (text, words) => expect(readNumber(text).problem).toContain(words));
