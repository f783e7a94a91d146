import { expect, test } from 'vitest';
import * as eenvg from '../../src/games/eenvg/index.js';
import { at, OffBoardError, UnreadableFileError } from '../../src/index.js';
import { thrown } from '../support/thrown.js';
import { waysOfSaving, waysOfTyping } from '../support/ways-of-saving.js';

const files = {
  'board.dat': '1 -2 3\n4 5 6\n7 8 9\n',
  'moves.dat': '0 1\n2 2\n',
  'smoves.dat': '1 0\n',
  'robot.dat': '0 0\n',
  'stalker.dat': '1 1\n',
  'primary.input': '12\n',
};
const scenario = {
  board: [
    [1, -2, 3],
    [4, 5, 6],
    [7, 8, 9],
  ],
  moves: [at(0, 1), at(2, 2)],
  route: [at(1, 0)],
  robot: at(0, 0),
  stalker: at(1, 1),
  target: 12,
};
const load = (changes, options?) => eenvg.parseScenario({ ...files, ...changes }, options);
const everyFile = (change) => Object.fromEntries(Object.entries(files).map(change));

test.each(
  Object.entries({
    ...waysOfSaving,
    ...waysOfTyping,
    'blank lines': (text) => `\n${text.replaceAll('\n', '\n \n')}`,
    'one line': (text) => text.replaceAll('\n', ' '),
    'one value a line': (text) => text.replaceAll(' ', '\n'),
    'a closing EOF': (text) => `${text}EOF\n\n`,
  }),
)('%s makes no difference', (_name, change) => {
  expect(load(everyFile(([name, text]) => [name, change(text)]))).toEqual({
    scenario,
    warnings: [],
  });
});

test('file names may be in any case, unless two could be meant', () => {
  const shouted = everyFile(([name, text]) => [name.toUpperCase(), text]);
  expect(eenvg.parseScenario(shouted).scenario).toEqual(scenario);
  expect(() => eenvg.parseScenario({ ...shouted, 'Board.dat': '' })).toThrow(
    /BOARD.DAT or Board.dat/,
  );
});

test.each(['3\n', '3 3\n'])('the board may follow its size, written %j', (size) => {
  expect(load({ 'board.dat': size + files['board.dat'] })).toEqual({ scenario, warnings: [] });
});

test('a ragged board is read in order, with a warning', () => {
  expect(load({ 'board.dat': '1 -2 3\n4 5\n6 7 8 9' })).toMatchObject({
    scenario,
    warnings: [{ code: 'odd-layout', file: 'board.dat', line: 2 }],
  });
});

test('in the move list, letters and punctuation only separate', () => {
  expect(load({ 'moves.dat': 'Moves:\na[0,1] - B(2.2)' }).scenario).toEqual(scenario);
});

test('a decimal in the move list is two integers, with a warning', () => {
  expect(load({ 'moves.dat': '0 1\n2.2' })).toMatchObject({
    scenario,
    warnings: [{ code: 'odd-number', file: 'moves.dat', line: 2 }],
  });
});

test('both lists may be empty', () => {
  expect(load({ 'moves.dat': '', 'smoves.dat': '' }).scenario).toMatchObject({
    moves: [],
    route: [],
  });
});

test('a target that is given replaces the file', () => {
  expect(load({ 'primary.input': 'broken' }, { target: 0 }).scenario.target).toBe(0);
});

test.each([
  ['board.dat', undefined, UnreadableFileError, undefined],
  ['board.dat', '1 2\n3 x', eenvg.NotAnIntegerError, 2],
  ['board.dat', 'My board\n1 2\n3 4', eenvg.NotAnIntegerError, 1],
  ['board.dat', '1 2\nEOF\n3 4', eenvg.NotAnIntegerError, 2],
  ['board.dat', '1 2\n3 9007199254740992', eenvg.NotAnIntegerError, 2],
  ['board.dat', '', eenvg.NotSquareError, 1],
  ['board.dat', '1 2 3\n4 5\n7 8 9', eenvg.NotSquareError, 2],
  ['board.dat', '4\n1 2 3\n4 5 6\n7 8 9', eenvg.NotSquareError, 4],
  ['moves.dat', '0 1\n2', eenvg.BadCoordinatesError, 2],
  ['moves.dat', '9 9\n2', eenvg.BadCoordinatesError, 2],
  ['moves.dat', '0 1\na-1 2', OffBoardError, 2],
  ['moves.dat', '0 ٢', eenvg.NotAnIntegerError, 1],
  ['smoves.dat', '0 a 1', eenvg.NotAnIntegerError, 1],
  ['smoves.dat', '\n\n3 0', OffBoardError, 3],
  ['robot.dat', '', eenvg.BadCoordinatesError, 1],
  ['robot.dat', '0 0\n0 1', eenvg.BadCoordinatesError, 2],
  ['robot.dat', '0 -1', OffBoardError, 1],
  ['stalker.dat', '# start\n0 0', eenvg.SameStartError, 2],
  ['primary.input', undefined, eenvg.BadTargetError, undefined],
  ['primary.input', '', eenvg.BadTargetError, 1],
  ['primary.input', '1\n2', eenvg.BadTargetError, 2],
  ['primary.input', '1.5', eenvg.BadTargetError, 1],
])('%s holding %j is refused at its line', (file, text, type, line) => {
  const error = thrown(() => load({ [file]: text }));
  expect(error).toBeInstanceOf(type);
  expect(error).toMatchObject({ file, line });
});

test('files are checked in order', () => {
  const error = thrown(() =>
    load({ 'moves.dat': '5 5', 'smoves.dat': undefined, 'robot.dat': 'x' }),
  );
  expect(error).toMatchObject({ file: 'moves.dat', code: 'off-board' });
});

test.each([
  '1. (0,1)\n2. (0,2)\n',
  '1) 0 1  2) 0 2',
  'Move 1: [0,1]\nMove 2: [0,2]',
  '1 0 1\n2 0 2',
])('the numbered list %j is read as the seed reads it, with a warning', (list) => {
  const { scenario: read, warnings } = load({ 'moves.dat': list });
  expect(read.moves).toEqual([at(1, 0), at(1, 2), at(0, 2)]);
  expect(warnings).toMatchObject([{ code: 'numbered-list', file: 'moves.dat', line: 1 }]);
});

test.each([
  '0 0\n0 1\n0 2\n',
  '(0 0) (0 1) (0 2)',
  '1,0 1,2 0,2',
  '0:0 0:1 0:2',
  '1\n0\n1\n2\n0\n2',
])('the list %j is not taken for a numbered one', (list) =>
  expect(load({ 'moves.dat': list }).warnings).toEqual([]),
);

test.each([
  ['bad-coordinates', '1. (0,1)\n2. (0,2)\n3. (1,1)\n'],
  ['off-board', '1. (0,1)\n2. (0,2)\n3. (1,1)\n4. (2,2)\n'],
])('%s names the numbering that caused it', (code, list) => {
  expect(thrown(() => load({ 'moves.dat': list }))).toMatchObject({
    code,
    message: expect.stringContaining('numbered from 1'),
  });
});
