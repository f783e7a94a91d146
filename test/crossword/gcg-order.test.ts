import { describe, expect, it } from 'vitest';
import { formatGcg, readGcg } from '../../src/games/crossword/index.js';

/** Fourteen tiles, so that the bag is empty from the start. */
const tileSet = { letters: { A: { count: 7, points: 1 }, T: { count: 7, points: 1 } }, blanks: 0 };
const PLAYED = ['N: AAAATTT 8H AT +4 4'];
const OUT = ['N: AAAATTT 8H ATATATA +66 66'];

function read(lines: string[], options = { tileSet }) {
  const events = lines.map((line) => (line.startsWith('#') ? line : `>${line}`));
  return [...readGcg(['#player1 N North', '#player2 S South', ...events].join('\n'), options)][0]!;
}

describe('the order of events', () => {
  it.each([
    ['out-of-turn', [...PLAYED, 'N: - +0 4']],
    ['out-of-turn', [...PLAYED, 'N: -- -4 0', 'N: - +0 0']],
    ['game-over', ['N: A (A) -1 -1', 'S: - +0 0']],
    ['game-over', [...OUT, 'S: H8 .T +2 2']],
    ['game-over', [...OUT, 'N: (AAATTTT) +14 80', 'N: -- -66 14']],
    ['nothing-to-challenge', ['N: - +0 0', 'N: (challenge) +5 5']],
    ['nothing-to-challenge', [...PLAYED, 'S: (challenge) +5 5']],
    ['nothing-to-challenge', [...PLAYED, 'S: - +0 0', 'N: (challenge) +5 9']],
    ['nothing-to-challenge', [...PLAYED, 'N: -- -4 0', 'N: (challenge) +5 5']],
    ['not-gone-out', [...PLAYED, 'N: (AAATTTT) +14 18']],
    ['not-gone-out', [...OUT, 'S: (AAATTTT) +14 14']],
    ['not-gone-out', [...OUT, 'N: -- -66 0', 'N: (AAATTTT) +14 14']],
    ['counted-twice', [...OUT, 'N: (AAATTTT) +14 80', 'N: (AAATTTT) +14 94']],
  ])('is %s at the last of %j', (code, lines) => {
    expect(read(lines).fault).toMatchObject({ code, line: 2 + lines.length });
  });

  it.each([
    ['the second player first', ['S: 8H AT +4 4', 'N: - +0 0'], [0, 4]],
    ['the tournament ending', [...OUT, 'N: (AAATTTT) +14 80'], [80, 0]],
    ['the standard ending', [...OUT, 'N: (AAATTTT) +7 73', 'S: AAATTTT (AAATTTT) -7 -7'], [73, -7]],
    [
      'the loser counted first',
      [...OUT, 'S: AAATTTT (AAATTTT) -7 -7', 'N: (AAATTTT) +7 73'],
      [73, -7],
    ],
    ['a pass before the count', [...OUT, 'S: AAATTTT - +0 0', 'N: (AAATTTT) +14 80'], [80, 0]],
    [
      'a challenge of the last play',
      [...OUT, 'N:  (challenge) +5 71', 'N: (AAATTTT) +14 85'],
      [85, 0],
    ],
    [
      'a withdrawal after a charge',
      [...PLAYED, 'S:  (time) -10 -10', 'N: AAAATTT -- -4 0'],
      [0, -10],
    ],
    ['time after the count', [...OUT, 'N: (AAATTTT) +14 80', 'S:  (time) -10 -10'], [80, -10]],
    ['a minus before a 0', ['N: ? (?) -0 0'], [0, 0]],
  ])('may have %s', (_, lines, scores) => {
    const game = read(lines);
    expect(game).toMatchObject({ fault: undefined, position: { scores } });
    expect(formatGcg(game)).toContain(lines.map((line) => `>${line}\n`).join(''));
  });

  it('is named beside a wrong total, since a missing line causes both', () => {
    expect(read([...PLAYED, 'N: - +0 9']).fault?.message).toMatch(
      /total should be.*not the turn of "N"/,
    );
  });
});

describe('in an English game', () => {
  const english = (...lines: string[]) => read(lines, {} as never);

  it('missing totals and scores of nothing are worked out', () => {
    const game = english('N: 8H AT +4', 'S: EQ -Q', 'N: 8H ..E +3', 'N: -- -3', 'S: -');
    expect(formatGcg(game)).toContain(
      '>N: 8H AT +4 4\n>S: EQ -Q +0 0\n>N: 8H ..E +3 7\n>N: -- -3 4\n>S: - +0 0\n',
    );
  });

  it.each([
    ['+9 9', true],
    ['+14 14', true],
    ['+4 9', true],
    ['+10 10', false],
  ])('%s for 4 points suggests a challenge bonus: %s', (figures, suggests) => {
    expect(english(`N: 8H AT ${figures}`).fault?.message.includes('(challenge)')).toBe(suggests);
  });

  it.each([
    ['not-in-bag', ['#rack2 JJ']],
    ['not-in-bag', ['#rack1 Q', '#rack2 Q']],
    ['too-many-tiles', ['#rack2 AEINRSTE']],
    ['bad-tile', ['#rack2 Ł']],
    ['not-on-rack', ['N: EEINRSU -- -4 0']],
    ['not-on-rack', ['N: ABCDEGT -- -4 0']],
    ['not-on-rack', ['S: AB (Z) -10 -10']],
  ])('%s is the warning for %j', (code, lines) => {
    const game = english('N: ABCDEFT 8H AT +4 4', ...lines);
    expect(game).toMatchObject({ fault: undefined, warnings: [{ code, line: 3 + lines.length }] });
  });
});
