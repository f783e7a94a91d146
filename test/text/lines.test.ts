import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { limits } from '../../src/index.js';
import { readLines, streamLines } from '../../src/core/text/lines.js';
import { thrown } from '../support/thrown.js';
import { waysOfSaving } from '../support/ways-of-saving.js';

const texts = (input, options?) => Array.from(readLines(input, options), (line) => line.text);
const sample = 'first\n\nsécond ♛ 😀\nlast\n';
const sampleLines = ['first', '', 'sécond ♛ 😀', 'last'];

describe('readLines', () => {
  test.each(Object.entries(waysOfSaving).filter(([name]) => !name.includes('no mark')))(
    'reads %s, cut anywhere',
    (_name, save) => {
      const bytes = Buffer.from(save(sample));
      for (let size = 1; size <= bytes.length; size++) {
        const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) =>
          bytes.subarray(index * size, (index + 1) * size),
        );
        expect(texts(chunks)).toEqual(sampleLines);
      }
    },
  );

  test.each(['UTF-16 LE with no mark', 'UTF-16 BE with no mark'])('reads %s', (name) => {
    expect(texts(waysOfSaving[name]!(sample))).toEqual(sampleLines);
  });

  test('gives back any lines that were joined', () => {
    const line = fc.stringMatching(/^[a-z é]{1,8}$/);
    fc.assert(
      fc.property(
        fc.array(fc.tuple(line, fc.constantFrom('\n', '\r', '\r\n', '\u2028'))),
        (pairs) => {
          expect(texts(Buffer.from(pairs.flat().join('')))).toEqual(pairs.map(([text]) => text));
        },
      ),
    );
  });

  test('numbers blank lines too', () => {
    expect([...readLines('\n\nx')].at(-1)).toEqual({ number: 3, text: 'x' });
  });

  test.each([
    ['Latin-1', [0x63, 0x61, 0x66, 0xe9], 'café'],
    ['Latin-1 with two accents together', [0x61, 0xe7, 0xe3, 0x6f], 'ação'],
    ['Windows dashes', [0x31, 0x96, 0x32], '1–2'],
    ['a run of no-break spaces', [0x31, 0xa0, 0xa0, 0xa0, 0xa0], '1\u00A0\u00A0\u00A0\u00A0'],
    ['CP1251', [0xd8, 0xe0, 0xf8, 0xea, 0xe8], 'Шашки'],
    ['CP866', [0x98, 0xa0, 0xe8, 0xaa, 0xa8], 'Шашки'],
    ['a lone accent', Buffer.from('# \xE0 toi\n', 'latin1'), '# à toi'],
    ['Spanish', [0x4e, 0xfa, 0xf1, 0x65, 0x7a, 0x20, 0x4a, 0x6f, 0x73, 0xe9], 'Núñez José'],
    ['CP1250', Buffer.from('44766ff8e16b2c204a69f8ed', 'hex'), 'Dvořák, Jiří'],
    ['Shift_JIS', Buffer.from('88cd8ce982cc8afb9588', 'hex'), '囲碁の棋譜'],
    ['GBK', Buffer.from('d6d0b9facea7c6e5b1c8c8fc', 'hex'), '中国围棋比赛'],
    ['EUC-KR', Buffer.from('c7d1b1b920b9d9b5cf', 'hex'), '한국 바둑'],
  ])('detects %s', (_name, bytes, text) => {
    expect(texts(Uint8Array.from(bytes))).toEqual([text]);
  });

  test('reads UTF-8 lines beside Latin-1 ones', () => {
    expect(texts(Buffer.concat([Buffer.from('é\n'), Buffer.from('è\n', 'latin1')]))).toEqual([
      'é',
      'è',
    ]);
  });

  test('takes a named encoding over the guess', () => {
    expect(texts(Uint8Array.of(0xe9), { encoding: 'cp1251' })).toEqual(['й']);
    expect(thrown(() => texts('x', { encoding: 'klingon' }))).toMatchObject({
      code: 'unknown-encoding',
    });
  });

  test.each([
    ['cp932', '88cd8ce9', '囲碁'],
    ['CP936', 'cea7c6e5', '围棋'],
    ['cp949', 'b9d9b5cf', '바둑'],
  ])('knows the name %s', (encoding, hex, text) => {
    expect(texts(Buffer.from(hex, 'hex'), { encoding })).toEqual([text]);
  });

  test.each([
    ['utf-8', '610a62e90a63'],
    ['utf-8', '610a62e2'],
    ['cp932', '610a88200a63'],
    ['latin1', '610a62810a63'],
    [undefined, 'fffe61000a0000d86200'],
  ])('refuses bytes that are not %s at their line', (encoding, hex) => {
    expect(thrown(() => texts(Buffer.from(hex, 'hex'), { encoding }))).toMatchObject({
      code: 'bad-encoding',
      line: 2,
    });
  });

  test('keeps a replacement character that the file really has', () => {
    expect(texts(Buffer.from('a\uFFFD'), { encoding: 'utf-8' })).toEqual(['a\uFFFD']);
  });

  test('keeps a very long line whole when a chunk cuts a character', () => {
    const line = `x${'♛'.repeat(100_000)}`;
    expect(texts(Buffer.from(line))).toEqual([line]);
  });

  test('does not join what a stray Ctrl-Z separates', () => {
    expect(texts('1\u001A2')).toEqual(['1\u001A2']);
  });

  test('refuses binary data at its line', () => {
    const bytes = Buffer.from('text\nPK\u0003\u0004\0\0\0');
    expect(thrown(() => texts(bytes))).toMatchObject({ code: 'binary-file', line: 2 });
  });

  test('refuses an endless line without reading it all', () => {
    let taken = 0;
    function* endless() {
      for (;;) {
        taken++;
        yield 'x'.repeat(1000);
      }
    }
    expect(thrown(() => texts(endless()))).toMatchObject({ code: 'limit-exceeded', line: 1 });
    expect(taken).toBe(limits.lineLength / 1000 + 1);
  });
});

test('streamLines reads a web stream', async () => {
  const lines = [];
  for await (const line of streamLines(new Blob([sample]).stream())) lines.push(line.text);
  expect(lines).toEqual(sampleLines);
});

test('a UTF-8 mark is dropped from a line in a code page', () => {
  const bytes = Buffer.from('\xEF\xBB\xBFprint # caf\xE9\n', 'latin1');
  expect([...readLines(bytes)]).toEqual([{ number: 1, text: 'print # café' }]);
});
