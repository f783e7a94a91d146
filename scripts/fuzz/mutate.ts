import type { Random } from '../../src/core/game/random.js';

/** Text that means something to at least one reader, or that tends to break readers. */
const TOKENS = [
  ...'{ } ( ) [ ] " \\ % $ # > : / * - -- x . ... ? , ; + 0 -1 00 99 1e9 K EOF null __proto__'.split(
    ' ',
  ),
  ...'\n \r \t \u001A \u001B \u009B \uFEFF \u00A0 \u2212 \u2028 é ß İ 😀'.split(' '),
  ' ',
  '9007199254740993',
  '1-0',
  '[FEN "',
  '[GameType "',
  '/FEN "B:W5:B9"/',
  '#player3 ',
  '#note ',
  '#character-encoding ',
  '(time)',
].map((token) => Buffer.from(token));

type Mutation = (bytes: Buffer, random: Random) => Buffer;

function splice(bytes: Buffer, start: number, length: number, insert: Uint8Array): Buffer {
  return Buffer.concat([bytes.subarray(0, start), insert, bytes.subarray(start + length)]);
}

/** A mutation that replaces a few bytes somewhere with what `make` gives. */
function replacing(longest: number, make: (bytes: Buffer, random: Random) => Uint8Array): Mutation {
  return (bytes, random) =>
    splice(bytes, random.below(bytes.length + 1), random.below(longest + 1), make(bytes, random));
}

function someSlice(bytes: Buffer, random: Random): Buffer {
  const start = random.below(bytes.length + 1);
  return bytes.subarray(start, start + random.below(60));
}

/** Changes one match of `pattern`, which keeps the grammar whole and so reaches the rules behind it. */
function rewriting(pattern: RegExp, make: (random: Random) => string): Mutation {
  return (bytes, random) => {
    const matches = [...bytes.toString('latin1').matchAll(pattern)];
    if (matches.length === 0) return bytes;
    const match = random.pick(matches);
    return splice(bytes, match.index, match[0].length, Buffer.from(make(random)));
  };
}

const MUTATIONS: readonly Mutation[] = [
  replacing(1, (_, random) => Uint8Array.of(random.below(256))),
  replacing(2, (_, random) => random.pick(TOKENS)),
  replacing(2, (_, random) => random.pick(TOKENS)),
  replacing(20, () => new Uint8Array()),
  replacing(0, someSlice),
  replacing(0, (_, random) =>
    Buffer.from(random.pick(TOKENS).toString().repeat(random.below(300))),
  ),
  rewriting(/\d+/g, (random) => String(random.below(random.pick([9, 16, 52])))),
  rewriting(/\d+/g, (random) => String(random.below(random.pick([9, 16, 52])))),
  rewriting(/[A-Za-z]/g, (random) => String.fromCharCode(random.pick([65, 97]) + random.below(26))),
  rewriting(/[^\n]*\n/g, () => ''),
  (bytes, random) => bytes.subarray(0, random.below(bytes.length + 1)),
  (bytes, random) =>
    random.below(4) > 0 ? bytes : Buffer.from(`\uFEFF${bytes.toString()}`, 'utf16le'),
];

/** `sample` after one to four random changes. */
export function mutate(sample: Buffer, random: Random): Buffer {
  let bytes = sample;
  for (let left = 1 + random.below(4); left > 0; left--)
    bytes = random.pick(MUTATIONS)(bytes, random);
  return bytes;
}
