/** Input past a limit is refused by name in a 256 MB heap. */
import { expect, test } from 'vitest';
import { limits } from '../../src/index.js';
import { folderWith, gridwright } from '../support/cli.js';

const scenario = {
  'board.dat': '1 2\n3 4',
  'moves.dat': '',
  'smoves.dat': '',
  'robot.dat': '0 0',
  'stalker.dat': '1 1',
  'primary.input': '9',
};
const past = (limit, text) => text.repeat(limit + 3);
const lines = (length) => `${'x'.repeat(99)}\n`.repeat(length / 100 + 3);

test.each([
  ['checkers in', () => ({ in: past(limits.lineLength, 'x') }), /characters in a line/],
  [
    'eenvg',
    () => ({ ...scenario, 'board.dat': past(limits.longLineLength, ' ') }),
    /characters in a line/,
  ],
  ['eenvg', () => ({ ...scenario, 'board.dat': past(limits.boardSquares, '1 ') }), /squares/],
  [
    'eenvg',
    () => ({ ...scenario, 'moves.dat': past(limits.listLength, '0 1\n') }),
    /cells in a list/,
  ],
  ['check in.pdn', () => ({ 'in.pdn': `1. 11-15 {${lines(limits.commentLength)}}` }), /comment/],
  ['check in.pdn', () => ({ 'in.pdn': `1. 11-15 ${past(limits.nesting, '(')}` }), /variations/],
  ['check in.pdn', () => ({ 'in.pdn': past(limits.gameLength, '1-5 ') }), /plies/],
  ['check in.pdn', () => ({ 'in.pdn': `11-15 ${past(limits.annotations, '$1 ')}` }), /annotations/],
  [
    'check in.pdn',
    () => ({ 'in.pdn': `11-15 ${past(limits.recordLength, '\n')} 22-18` }),
    /characters in/,
  ],
  ['check in.pgn', () => ({ 'in.pgn': `1. e4 {${lines(limits.commentLength)}}` }), /comment/],
  ['check in.pgn', () => ({ 'in.pgn': `1. e4 ${past(limits.nesting, '(1. d4 ')}` }), /variations/],
  ['check in.pgn', () => ({ 'in.pgn': past(limits.gameLength, 'Nf3 ') }), /plies/],
  ['check in.gcg', () => ({ 'in.gcg': past(limits.gameLength, '>a: - +0 0\n') }), /50,000/],
  [
    'check in.gcg',
    () => ({ 'in.gcg': `#player1 a a\n#note ${lines(limits.commentLength)}` }),
    /1,000,000/,
  ],
  [
    'check in.gcg',
    () => ({ 'in.gcg': `#player1 a a\n${past(limits.recordLength / 2, '#\n')}` }),
    /limit/,
  ],
  ['check in.sgf', () => ({ 'in.sgf': `(;C[${lines(limits.commentLength)}])` }), /in a value/],
  ['check in.sgf', () => ({ 'in.sgf': `(;${past(limits.nesting, '(;B[])(;W[]')}` }), /variations/],
  ['check in.sgf', () => ({ 'in.sgf': `(;${past(limits.gameLength, ';B[]')})` }), /plies/],
  [
    'check in.sgf',
    () => ({ 'in.sgf': `(;B[]TR${past(limits.annotations, '[aa]')})` }),
    /annotations/,
  ],
  ['check in.sgf', () => ({ 'in.sgf': `(;B[]${lines(limits.recordLength)})` }), /in a game/],
  ['moves crossword --lexicon in', () => ({ in: past(limits.words, 'aa\n') }), /words/],
])('%s, case %#', (command, files, message) => {
  const env = { ...process.env, NODE_OPTIONS: '--max-old-space-size=256' };
  const { status, json } = gridwright([...command.split(' '), '--json'], {
    cwd: folderWith(files()),
    env,
  });
  expect([status, json().at(-1)]).toMatchObject([
    2,
    { code: 'limit-exceeded', message: expect.stringMatching(message) },
  ]);
});
