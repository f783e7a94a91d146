import { describe, expect, it } from 'vitest';
import { formatCgp, parseCgp } from '../../src/games/crossword/index.js';
import { after, cgp, errorOf, lexiconOf, tableAt } from './support.js';

const lexicon = lexiconOf('FOR FORE');

describe('CGP', () => {
  it('reads the board, racks, scores and scoreless turns, and writes them back', () => {
    const line = cgp({ 8: '6FoR6' }, '?AB/Q/', '12/-3/0 2');
    const position = parseCgp(` ${line} lex NWL18; lm -2; bb 50; ld English;\n`);
    expect(position).toMatchObject({
      racks: ['?AB', 'Q', ''],
      scores: [12, -3, 0],
      scorelessTurns: 2,
    });
    expect(position.board[7]).toBe('......FoR......');
    expect(formatCgp(position)).toBe(line);
  });

  it('writes the player to move first, and no hidden tile', () => {
    const { game, state } = after(tableAt(lexicon, cgp({}, 'FOR/AEIIOUU')), '8G FOR');
    expect(formatCgp(game.view!(state, 1))).toBe(cgp({ 8: '6FOR6' }, 'AEIIOUU/', '0/12 0'));
  });

  it('keeps a short rack to move, and deals the rest of the others', () => {
    const { state } = tableAt(lexicon, cgp({}, 'FOR/Q'));
    expect(state.racks).toEqual(['FOR', expect.stringMatching(/^(?=.*Q).{7}$/)]);
    expect(state.bag).toHaveLength(90);
  });

  it.each([
    ['', 1, 'A position has a board'],
    ['15/15 A/ 0/0 0', 1, 'The board has 2 rows, not 15.'],
    [cgp({ 2: '7AB7' }, 'A/'), 4, 'Row 2 has 16 squares, not 15.'],
    [cgp({ 1: '99999999999' }, 'A/'), 1, 'Row 1 has 99999999999 squares'],
    [cgp({ 1: 'Ł14' }, 'A/'), 1, '"Ł" is not in the tile set'],
    [cgp({ 1: 'ZZ13' }, 'A/'), 1, 'has 2 Z tiles, and the set has 1.'],
    [cgp({ 1: 'ab13' }, '?/'), 48, 'has 3 blanks, and the set has 2.'],
    [cgp({}, 'A/AEINRSTE'), 48, 'has 8 tiles, and a rack holds 7.'],
    [cgp({}, 'A*/'), 46, '"*" is not in the tile set'],
    [cgp({}, 'AB'), 46, '2 to 4 racks'],
    [cgp({}, 'A/', '0 0'), 49, '2 racks but 1 score.'],
    [cgp({}, 'A/', '0/x 0'), 51, '"x" is not an integer'],
    [cgp({}, 'A/', '0/0 -1'), 53, 'is not from 0'],
    [cgp({}, 'A/', '0/0 0 lex X; bb 35;'), 62, '"bb 35" asks for other rules'],
  ])('%#: names the cause and the column of a fault', (line, column, cause) => {
    const error = errorOf(() => parseCgp(line));
    expect([error.code, error.column]).toEqual(['bad-position', column]);
    expect(error.message).toContain(cause);
  });
});
