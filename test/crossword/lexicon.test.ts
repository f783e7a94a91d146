import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { fetchLexicon, Lexicon } from '../../src/games/crossword/index.js';
import { LETTER_KEYS } from '../../src/games/crossword/lexicon/anagrams.js';
import { limits, type TextInput, type Warning } from '../../src/index.js';
import { loadLexicon } from '../../src/node/index.js';
import { englishLexicon, errorOf, lexiconOf, WIDEST_ALPHABET } from './support.js';

const WORDS = ['AA', 'CAT', 'CATS', 'DOG', 'EMU', 'FOX'];
const cleanBytes = Lexicon.fromWords(WORDS).toBytes();

function read(input: TextInput): { bytes: Uint8Array; warnings: Warning[] } {
  const warnings: Warning[] = [];
  const bytes = Lexicon.fromList(input, { onWarning: (one) => warnings.push(one) }).toBytes();
  return { bytes, warnings };
}

function lines(form: (word: string, index: number) => string): string {
  return WORDS.map(form).join('\n');
}

describe('a lexicon', () => {
  it('holds exactly the words that it was given', () => {
    const word = fc.stringMatching(/^[abcz]{2,12}$/);
    const property = fc.property(
      fc.array(word, { minLength: 1 }),
      fc.array(word),
      (given, others) => {
        const lexicon = Lexicon.fromBytes(Lexicon.fromWords(given).toBytes());
        expect(lexicon.size).toBe(new Set(given).size);
        for (const one of [
          ...given,
          ...others,
          ...given.map((text) => text.slice(0, -1)),
          '',
          'a?',
        ]) {
          expect(lexicon.has(one.toUpperCase())).toBe(given.includes(one));
        }
      },
    );
    fc.assert(property);
  });

  it('takes an alphabet of 63 letters, and no more', () => {
    const lexicon = Lexicon.fromWords(['я[ch]', 'aяb', 'chω'], { alphabet: WIDEST_ALPHABET });
    const copy = Lexicon.fromBytes(lexicon.toBytes());
    expect(['ЯCH', 'AЯB', '[CH]Ω', 'Я[C][H]', 'BЯA'].map((word) => copy.has(word))).toEqual([
      true,
      true,
      true,
      false,
      false,
    ]);
    expect(copy.alphabet).toBe(WIDEST_ALPHABET);
    expect(errorOf(() => Lexicon.fromWords(['at'], { alphabet: `${WIDEST_ALPHABET}É` })).code).toBe(
      'bad-option',
    );
  });

  it('gives each letter and each pair of letters a key of its own, as blanks rely on', () => {
    const keys = [...LETTER_KEYS];
    const sums = keys.flatMap((key, at) => keys.slice(at).map((other) => (key + other) | 0));
    expect(new Set(sums).size).toBe(sums.length);
  });

  it('fits the default words in 3 MB', () => {
    expect(englishLexicon().size).toBe(271_056);
    expect(englishLexicon().toBytes().length).toBeLessThan(3e6);
  });
});

describe('compiled bytes', () => {
  it('are refused if any byte is changed or any is cut off', () => {
    for (let index = 0; index < cleanBytes.length; index++) {
      const changed = cleanBytes.with(index, cleanBytes[index]! ^ 0x10);
      const isVersion = index >= 4 && index < 8;
      expect(errorOf(() => Lexicon.fromBytes(changed)).code).toBe(
        isVersion ? 'unsupported-version' : 'bad-lexicon',
      );
      expect(errorOf(() => Lexicon.fromBytes(cleanBytes.subarray(0, index))).code).toBe(
        'bad-lexicon',
      );
    }
  });

  it('load from any offset in a buffer', () => {
    expect(Lexicon.fromBytes(Uint8Array.of(0, ...cleanBytes).subarray(1)).has('emu')).toBe(true);
  });
});

describe('word lists', () => {
  it.each<[string, TextInput]>([
    ['lower case and CRLF', `${WORDS.join('\r\n').toLowerCase()}\r\n\r\n`],
    ['capitalised words', lines((word) => word[0] + word.slice(1).toLowerCase())],
    ['UTF-16', Buffer.from(`\uFEFF${WORDS.join('\r\n')}`, 'utf16le')],
    ['double quotes', lines((word) => `"${word}",`)],
    ['single and curly quotes', lines((word, at) => (at % 2 ? `'${word}'` : `“${word}”`))],
    ['definitions', lines((word) => `${word}\ta thing, of a kind [n -S]`)],
    [
      'a definition on the first line only',
      lines((word, at) => (at ? word : `${word} rough lava`)),
    ],
    ['numbers after', lines((word, at) => `${word};${at}`)],
    ['numbers before', lines((word, at) => `${at + 1}. ${word}`)],
    ['marks on new words', lines((word) => `  ${word}#`)],
    ['empty rows', lines((word) => `${word},,\n,,`)],
    ["a spreadsheet's hint of its separator", `sep=;\n${lines((word, at) => `${word};${at}`)}`],
    ['any order, with repeats', [...WORDS.toReversed(), ...WORDS].join('\n')],
  ])('reads %s', (_, input) => {
    expect(read(input)).toEqual({ bytes: cleanBytes, warnings: [] });
  });

  it.each([
    ['Club Words (2019). 6 words.\n', lines((word) => word)],
    ['Club word list', lines((word) => `${word} a thing`)],
    ['my word list', lines((word) => word.toLowerCase())],
    ['ANIMAL WORD LIST', lines((word) => word)],
    ['word,score', lines((word) => `${word.toLowerCase()},5`)],
    ['Word', lines((word) => word)],
    ['Dictionary', lines((word) => word)],
    ['WORD', lines((word) => word)],
    ['SOWPODS\n', lines((word) => word)],
    ['CLUB WORDS\n', lines((word) => `${word} a thing`)],
    ['rank,word', lines((word, at) => `${at + 1},${word.toLowerCase()}`)],
    ['# saved today', lines((word) => word)],
  ])('skips the title %j, and says so', (title, list) => {
    const { bytes, warnings } = read(`${title}\n${list}`);
    expect(bytes).toEqual(cleanBytes);
    expect(warnings).toMatchObject([{ code: 'skipped-lines', line: 1 }]);
  });

  it.each([
    ['word', 'word 500\nof 300\nand 200'],
    ['the', 'The,500\nof,300\nand,200'],
    ['word', 'word\ncat\nzoo\nant\nbee\nemu'],
    ['zen', `ZEN\n${lines((word) => word)}`],
    ['zen', `ZEN\n\n${WORDS.join('\n\n')}`],
    ['cat', 'cat furry pet\ndog good pet'],
  ])('keeps %s at the top of %j', (word, list) => {
    const { bytes, warnings } = read(list);
    expect([Lexicon.fromBytes(bytes).has(word), warnings]).toEqual([true, []]);
  });

  it('counts the lines that hold no playable word', () => {
    const { bytes, warnings } = read(
      [...WORDS, 'A', "DON'T", 'CAFÉ', 'X-RAY', 'Z'.repeat(27)].join('\n'),
    );
    expect(bytes).toEqual(cleanBytes);
    expect(warnings).toMatchObject([
      { line: 7, message: expect.stringContaining('skipped 5 lines') },
    ]);
  });

  it.each<[TextInput, string]>([
    ['', 'bad-lexicon'],
    ['1\n2\n', 'bad-lexicon'],
    ['word,score\n,5\n,7', 'bad-lexicon'],
    ['cat, dog, emu, fox', 'bad-lexicon'],
    ["zoo a cat don't", 'bad-lexicon'],
    ['Two-letter words\nAA AB AD AE\nBA BE BI BO\nDA', 'bad-lexicon'],
    [Uint8Array.of(0x50, 0x4b, 3, 4, 1, 2), 'binary-file'],
    ['a'.repeat(limits.lineLength + 1), 'limit-exceeded'],
  ])('%#: refuses what is no word list', (input, code) => {
    expect(errorOf(() => read(input)).code).toBe(code);
  });
});

describe('loading', () => {
  it('takes a list or a compiled file, and names a file that is neither', () => {
    const folder = mkdtempSync(join(tmpdir(), 'gridwright-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const fileOf = (name: string, content: string | Uint8Array) => {
      writeFileSync(join(folder, name), content);
      return join(folder, name);
    };
    expect(loadLexicon(fileOf('list', 'at\nto')).size).toBe(2);
    expect(loadLexicon(fileOf('compiled', cleanBytes)).size).toBe(6);
    const [empty, missing] = [fileOf('empty', ''), join(folder, 'missing')];
    expect(errorOf(() => loadLexicon(empty))).toMatchObject({ code: 'bad-lexicon', file: empty });
    expect(errorOf(() => loadLexicon(missing))).toMatchObject({
      code: 'unreadable-file',
      file: missing,
    });
  });

  it('fetches a lexicon, and names an address that fails', async () => {
    const base64 = Buffer.from(lexiconOf('AT').toBytes()).toString('base64');
    expect((await fetchLexicon(`data:;base64,${base64}`)).has('at')).toBe(true);
    await expect(fetchLexicon('no address')).rejects.toMatchObject({
      code: 'unreadable-file',
      file: 'no address',
    });
  });
});
