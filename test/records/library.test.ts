import { expect, test } from 'vitest';
import { builtInDefinitions } from '../../src/games/built-in.js';
import { fileHost } from '../../src/node/index.js';
import { RecordLibrary } from '../../src/records/library.js';

const library = new RecordLibrary(await builtInDefinitions(), {}, fileHost);

const RECORDS = {
  pgn: (comment) => `[Event "Club"]\n\n1. e4 e5 2. Nf3 {${comment}} Nc6 *\n`,
  pdn: (comment) => `[GameType "21"]\n\n1. 11-15 {${comment}} 23-19 *\n`,
  sgf: (comment) => `(;GM[1]SZ[9];B[ee]C[${comment.replaceAll(']', '\\]')}];W[cc])\n`,
};
const QUOTED = ['> Ann: why not?', '#note well played', '1. 32-28 19-23', '1. e4 e5', ';B[pd]'];

test.each(Object.keys(RECORDS))('a comment in %s may quote any other format', async (extension) => {
  for (const line of QUOTED) {
    const text = RECORDS[extension](`From the post:\n${`${line}\n`.repeat(12)}`);
    const file = await library.read([Buffer.from(text)], 'pasted');
    expect([line, file.extension]).toEqual([line, extension]);
    expect(Array.from(file.games, ({ fault }) => fault)).toEqual([undefined]);
  }
});

test('a brace in a note does not hide the rest of a GCG file', async () => {
  const text = '#note sad :-{\n#player1 A A\n#player2 B B\n>A: ACT 8G CAT +10 10\n';
  expect((await library.read([Buffer.from(text)], 'pasted')).extension).toBe('gcg');
});
