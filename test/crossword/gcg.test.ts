import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  crossword,
  formatCgp,
  formatGcg,
  gcgFromMatch,
  readGcg,
  type GcgGame,
  type GcgOptions,
} from '../../src/games/crossword/index.js';
import { limits, Match, type TextInput } from '../../src/index.js';
import { cgp, englishLexicon, errorOf, lexiconOf, selfPlay, runs } from './support.js';

const PLAYERS = '#player1 North The North\n#player2 South South\n';
const OPENING = `${PLAYERS}>North: EEJKORT 8D JOKER +48 48\n`;
const STANDARD = `#character-encoding UTF-8
${OPENING}#note A good start.

It runs on.
>South: ?AAFIOX H6 FO.e +6 6
#Their-Own pragma
>North: EQSTUVV -VV +0 48
`;

function read(input: TextInput, options?: GcgOptions): GcgGame {
  const games = [...readGcg(input, options)];
  expect(games).toHaveLength(1);
  return games[0]!;
}

describe('replaying', () => {
  it.each([
    ['a pass with no rack', '>South: - +0 0', [48, 0]],
    ['a play with no rack', '>South: 8D .....S +17 17', [48, 17]],
    ['an exchange by number', '>South: -4 +0 0', [48, 0]],
    ['a withdrawn play', '>North: EEJKORT -- -48 0\n>South: AT 8H AT +4 4', [0, 4]],
    ['a challenge bonus', '>North:  (challenge) +5 53', [53, 0]],
    ['a charge on the challenger', '>South:  (challenge) -5 -5', [48, -5]],
    ['a time penalty with no rack', '>South:  (time) -10 -10', [48, -10]],
    ['a time penalty', '>South: ABC (TIME) -10 -10', [48, -10]],
    ['the tiles T, I, M and E', '>North: TIME (TIME) -6 42', [42, 0]],
    ['racks lost to scoreless turns', '>North: Z (Z) -10 38\n>South: A (A) +-1 -1', [38, -1]],
  ])('reads %s, and writes it so that it reads the same', (_, events, scores) => {
    const game = read(OPENING + events);
    expect(game).toMatchObject({ fault: undefined, warnings: [], position: { scores } });
    const standard = events.replace('+-', '-').replace('(TIME) -10', '(time) -10');
    expect(formatGcg(game)).toContain(standard);
  });

  it.each([
    [
      '>South: S 8D JOKERS +18 18',
      'wrong-score',
      '8D JOKERS scores 17, not 18: JOKERS 8+1+5+1+1+1 = 17.',
    ],
    ['>North: S 8D JOKERS +17 64', 'wrong-total', 'The total should be 48 + 17 = 65, not 64.'],
    ['>South: 8d jokers +17 17', 'wrong-score', 'Lower case means a blank'],
    ['>South: - +5 5', 'wrong-score', 'scores 0, not 5'],
    ['>North: (Q) +15 63', 'wrong-score', 'scores 20 (or 10 undoubled), not 15'],
    ['>North: -- -40 8', 'wrong-score', 'scores -48, not -40'],
    ['>South: -- -48 -48', 'nothing-to-withdraw', '"South" has not just made a play'],
    ['>South: 1A AT +6 6', 'not-connected', 'must touch'],
    ['>South: 8D POKER +6 6', 'clash', 'D8 holds J, not P.'],
    ['>East: - +0 0', 'unknown-player', '"East" is not a player'],
    ['>South: AT 9H AT', 'bad-event', 'ends before its score'],
    ['>South: AT 9H AT four 4', 'bad-event', '"four" is not an integer'],
    ['>South AT 9H AT +4 4', 'bad-event', 'no nickname and colon'],
    [`>South: ${'A'.repeat(101)} - +0 0`, 'bad-event', 'too long'],
    ['South: - +0 0', 'bad-event', 'does not start with ">"'],
  ])('refuses %s', (event, code, cause) => {
    const { fault, position } = read(OPENING + event);
    expect(fault).toMatchObject({ code, line: 4, message: expect.stringContaining(cause) });
    expect(position.scores).toEqual([48, 0]);
  });

  it('names the letters of another language, rather than its first odd score', () => {
    const { fault } = read(`${PLAYERS}>North: 8H TY +6 6\n>South: ĆŁ - +0 0\n>North: Ż - +0 6`);
    expect(fault).toMatchObject({ code: 'bad-tile', line: 4 });
    expect(fault?.message).toContain('"Ć", "Ł" and "Ż" are not in the tile set');
  });

  it.each([
    ['>South: ABC 8D .....S +17 17', 'not-on-rack'],
    ['>South: JAAAAAA - +0 0', 'not-in-bag'],
    ['>South: AAAAAAAA - +0 0', 'too-many-tiles'],
    ['>North: -- +0 0', 'miswritten-withdrawal'],
    ['what a start', 'stray-text'],
    ['#character-encoding KOI8-R', 'unusual-encoding'],
  ])('only warns about %s', (line, code) => {
    expect(read(OPENING + line)).toMatchObject({ fault: undefined, warnings: [{ code, line: 4 }] });
  });

  it('warns when a note swallows an event that lacks its mark', () => {
    const { warnings } = read(`${OPENING}#note Next\nSouth: - +0 0`);
    expect(warnings).toMatchObject([{ code: 'stray-text', line: 5 }]);
  });

  it('warns of an exchange with six in the bag, and not with seven', () => {
    const codes = (count: number) => {
      const tileSet = { letters: { A: { count, points: 1 } }, blanks: 0 };
      return read(`${PLAYERS}>North: -A +0 0`, { tileSet }).warnings.map(({ code }) => code);
    };
    expect([codes(20), codes(21)]).toEqual([['bag-too-small'], []]);
  });

  it('judges words only with a lexicon, and lets a phony stand', () => {
    const { fault, warnings } = read(OPENING, { lexicon: lexiconOf('POKER') });
    expect(fault).toBeUndefined();
    expect(warnings).toEqual([
      { code: 'not-a-word', message: 'JOKER is not in the lexicon.', line: 3 },
    ]);
  });

  it('goes by turn when players share a nickname', () => {
    const game = read(
      '#player1 X A\n#player2 X B\n>X: 8H AT +4 4\n>X: (challenge) +5 9\n>X: 8H ..E +3 3',
    );
    expect(game).toMatchObject({
      position: { scores: [9, 3] },
      warnings: [{ code: 'shared-nickname' }],
    });
  });

  it('orders totals by the #player lines, or without them by who plays first', () => {
    expect(read(`${PLAYERS}>south: 8H AT +4 4`).position.scores).toEqual([0, 4]);
    expect(read('>B: 8H AT +4 4\n>A: - +0 0').players).toEqual(['B', 'A']);
  });

  it('gives the last position, with the racks of closing #rack lines', () => {
    const { position } = read(`${OPENING}#rack2 sa?`);
    expect(formatCgp(position)).toBe(cgp({ 8: '3JOKER7' }, '?AS/', '0/48 0'));
  });

  it('reads files that were joined together, and goes on after a refused game', () => {
    const games = [...readGcg(`${OPENING}>South: - +1 1\n#title Second\n${OPENING}${STANDARD}`)];
    expect(games.map(({ fault }) => fault?.code)).toEqual(['wrong-score', undefined, undefined]);
    expect(games[1]?.entries[0]).toMatchObject({ name: 'title', text: 'Second' });
    expect(formatGcg(games[2]!)).toBe(STANDARD);
  });

  it('does not merge a game that has no events into the next', () => {
    const unplayed = '#character-encoding UTF-8\n#player1 E East\n#player2 W West\n#note Put off\n';
    const games = [...readGcg(`${unplayed}#title Second\n${OPENING}`)];
    expect(games.map(formatGcg)).toEqual([
      unplayed,
      `#character-encoding UTF-8\n#title Second\n${OPENING}`,
    ]);
  });

  it('refuses text that holds no game', () => {
    expect(read('Dear club,\nthanks.').fault?.code).toBe('no-games');
  });

  it.each([
    ['lines', PLAYERS + '>North: - +0 0\n'.repeat(limits.gameLength)],
    ['note', `#note ${`${'x'.repeat(999)}\n`.repeat(limits.commentLength / 1000 + 1)}`],
    ['characters', `#note ${'x'.repeat(499_999)}\n`.repeat(limits.recordLength / 500_000)],
  ])('stops at the limit on %s', (what, text) => {
    const { code, message } = errorOf(() => read(text));
    expect([code, message]).toEqual(['limit-exceeded', expect.stringContaining(what)]);
  });
});

describe('writing', () => {
  it.each<[string, TextInput]>([
    ['itself', STANDARD],
    ['CRLF and UTF-16', Buffer.from(`\uFEFF${STANDARD.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['tiles spelled out', STANDARD.replace('FO.e', 'FORe')],
    ['lower-case coordinates and racks', STANDARD.replace('?AAFIOX H6', '?aafiox h6')],
    ['tabs and indents', STANDARD.replace(/^>.*/gm, (line) => `  ${line.replaceAll(' ', ' \t')}`)],
    ['word-processor signs', STANDARD.replace(' -VV', '\u00A0\u2212VV')],
    ['no-break spaces in a name', STANDARD.replace('North The ', 'North\u00A0The\u00A0')],
    ['capital pragmas', STANDARD.replace('#player1', '#PLAYER1').replace('#note', '#Note')],
  ])('makes the standard form of %s', (_, input) => {
    expect(formatGcg(read(input))).toBe(STANDARD);
  });

  it('keeps cross-words after the total, and Latin-1 names', () => {
    const game = read(Buffer.from('#player1 Été Été\n>Été: AT 8H AT +4 4 BE, ET', 'latin1'));
    expect(formatGcg(game)).toContain('>Été: AT 8H AT +4 4 BE, ET\n');
  });

  it('lets no text break out of a note or a name', () => {
    const text = fc.string({
      unit: fc.constantFrom(
        '\n',
        '\r',
        '\u2028',
        '\u001b',
        ' ',
        ':',
        '＞',
        '#player1 X',
        '>North: - +1 1',
      ),
    });
    const game = crossword({ lexicon: lexiconOf('AT') });
    const match = new Match(game);
    match.playText('-');
    const property = fc.property(
      text,
      text,
      fc.constantFrom('note', 'lexicon'),
      (name, note, pragma) => {
        const { entries } = gcgFromMatch(game, match, [name, name]);
        const written = formatGcg({
          entries: [...entries, { kind: 'pragma', name: pragma, text: note }],
        });
        const again = read(written);
        expect(again.fault).toBeUndefined();
        expect(again.entries.filter(({ kind }) => kind === 'event')).toHaveLength(1);
        expect(written).not.toContain('\u001b');
        expect(formatGcg(again)).toBe(written);
      },
    );
    fc.assert(property);
  });

  it('writes a match that reads back to the same board and scores', () => {
    const starts = fc.constantFrom(
      { players: 2 },
      { players: 3 },
      { players: 4 },
      { position: cgp({ 8: '6FoR6' }, 'AB/', '10/20 1') },
    );
    const property = fc.property(fc.nat(), starts, (seed, start) => {
      const game = crossword({ lexicon: englishLexicon(), ...start });
      const match = selfPlay(game, seed);
      const record = read(formatGcg(gcgFromMatch(game, match)), { lexicon: game.lexicon });
      const { board, scores } = match.state;
      expect(record).toMatchObject({ fault: undefined, warnings: [], position: { board, scores } });
    });
    fc.assert(property, { numRuns: runs(10) });
  });
});
