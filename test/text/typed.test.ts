import { expect, test } from 'vitest';
import { parseInteger, plainCharacters } from '../../src/core/text/typed.js';
import { listOf, printable, quote } from '../../src/core/text/wording.js';

test.each([
  ['7', 7],
  ['+7', 7],
  ['-7', -7],
  ['007', 7],
  ['-0', 0],
  ['9007199254740991', 2 ** 53 - 1],
])('%s is an integer', (text, value) => {
  expect(parseInteger(text)).toBe(value);
});

test.each(['', '-', '1.0', '1e3', '0x10', '1_000', '--1', '9007199254740992'])(
  '"%s" is not',
  (text) => {
    expect(parseInteger(text)).toBeUndefined();
  },
);

test('look-alikes become plain characters', () => {
  expect(plainCharacters('\u22121\u00A0“２”')).toBe('-1 "2"');
});

test('nothing printable can steer a terminal', () => {
  expect(printable('a\u001B[2J\u009B\r\u202Eb\tc')).toBe('a\\u001b[2J\\u009b\\u000d\\u202eb\tc');
});

test('a quote is cut short', () => {
  expect(quote('x'.repeat(1000))).toBe(`"${'x'.repeat(40)}…"`);
});

test('lists read as English', () => {
  expect([['a'], ['a', 'b'], ['a', 'b', 'c']].map((items) => listOf(items))).toEqual([
    'a',
    'a and b',
    'a, b and c',
  ]);
});
