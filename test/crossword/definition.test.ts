import { describe, expect, it } from 'vitest';
import { kwgOf, numbered } from '../../scripts/kwg-writer.js';
import { createCommandRules, createGame, optionsAmong } from '../../src/core/game/open.js';
import definition from '../../src/games/crossword/definition.js';
import { at, isRefusal, Match } from '../../src/index.js';
import { cgp, fakeHost } from './support.js';
import { parseSavedMatch } from '../../src/core/game/saved-match.js';

const FILES = {
  'club.txt': 'Club Words\nFOR\nFORE\nAT\n',
  'empty.txt': '',
  'FRA20.kwg': kwgOf(numbered('WU')),
  'FRA20.txt': 'wu\nété',
  'mine.csv': 'letter,count,points\n?,1,0\nW,9,2\nU,9,1\n',
  'bad.klv2': 'no',
};

describe('the definition', () => {
  it('reads a word list through the host, and reopens from its own settings', async () => {
    const host = fakeHost(FILES);
    const game = await createGame(definition, { lexicon: 'club.txt', players: 3 }, host);
    expect(host.warnings).toMatchObject([{ code: 'skipped-lines', file: 'club.txt', line: 1 }]);
    expect(game.settings).toEqual({ lexicon: 'club.txt', players: 3, tiles: 'english' });
    expect((await createGame(definition, game.settings, host)).settings).toEqual(game.settings);
  });

  it.each([
    [{ lexicon: 'FRA20.kwg' }, '', 22],
    [{ lexicon: 'FRA20.txt' }, '', 22],
    [{ lexicon: 'FRA20.txt', tiles: 'english' }, '', 10],
    [{ lexicon: 'FRA20.txt', tiles: 'mine.csv' }, '', 6],
    [{ lexicon: 'FRA20.txt' }, ' ld dutch;', 18],
  ])('takes the tiles from %j%s, and keeps them in a save', async (options, operation, score) => {
    const position = cgp({}, 'WU/') + operation;
    const game = await createGame(definition, { ...options, position }, fakeHost(FILES));
    const again = await createGame(
      definition,
      optionsAmong(definition, game.settings!),
      fakeHost(FILES),
    );
    const { state } = Match.load(again, new Match(game).save());
    expect(again.plays(state)[0]?.score).toBe(score);
  });

  it.each(['FRA20.txt', 'FRA20 (2).txt'])(
    'gives %s its tiles whatever else is set',
    async (lexicon) => {
      const host = fakeHost({ [lexicon]: 'wu' });
      const game = await createGame(definition, { lexicon, players: 2 }, host);
      expect([game.settings, host.warnings]).toEqual([
        { lexicon, players: 2, tiles: 'french' },
        [],
      ]);
    },
  );

  it('keeps the English tiles for an old save that names none, whatever its list is called', async () => {
    const settings = { lexicon: 'FRA20.txt', players: 2 };
    const old = { format: 'gridwright-match', version: 1, game: 'crossword', settings, moves: [] };
    const saved = parseSavedMatch(JSON.stringify(old));
    const game = await createGame(
      definition,
      optionsAmong(definition, saved.settings),
      fakeHost(FILES),
    );
    expect(Match.load(game, saved).rules.settings!.tiles).toBe('english');
  });

  it('says how many words were loaded, each time that list and tiles disagree', async () => {
    const bytes = Buffer.from('kot\nżółw\nłąka\n');
    const host = { ...fakeHost(), read: async () => bytes };
    await createGame(definition, { lexicon: 'words.txt' }, host);
    await createGame(definition, { lexicon: 'words.txt' }, host);
    const warning = {
      option: 'lexicon',
      message: expect.stringContaining('Loaded 1 word and skipped 2'),
    };
    expect(host.warnings).toMatchObject([warning, warning]);

    const french = fakeHost();
    await createGame(definition, { tiles: 'french' }, french);
    expect(french.warnings).toMatchObject([
      { option: 'tiles', message: expect.stringContaining('3 words') },
    ]);
  });

  it.each([
    [{ tiles: 'polish' }, 'bad-option', 'built-in words are English'],
    [{ tiles: 'frnch' }, 'unreadable-file', 'english, french'],
    [{ tiles: 'club.txt' }, 'bad-tile-set', 'lacks a count'],
    [{ tiles: 'german', lexicon: 'FRA20.kwg' }, 'bad-lexicon', 'is for the french tiles'],
    [{ leaves: 'bad.klv2' }, 'bad-leaves', 'cut short'],
  ])('refuses %j', async (options, code, cause) => {
    const opening = createGame(definition, options, fakeHost(FILES));
    await expect(opening).rejects.toMatchObject({ code, message: expect.stringContaining(cause) });
  });

  it('names the word list that is empty', async () => {
    const opening = createGame(definition, { lexicon: 'empty.txt' }, fakeHost(FILES));
    await expect(opening).rejects.toMatchObject({ code: 'bad-lexicon', file: 'empty.txt' });
  });

  it('lists tile plays, best first', async () => {
    const game = await createGame(definition, { position: cgp({}, 'JOKER/') }, fakeHost(FILES));
    expect(definition.listMoves?.(game, game.start(), 2)).toMatchObject([
      { move: '8D JOKER', details: { score: 48 } },
      { move: 'H4 JOKER', details: { score: 48 } },
    ]);
  });

  it('judges and scores put commands without racks, in either case', async () => {
    const rules = await createCommandRules(definition, { lexicon: 'club.txt' }, fakeHost(FILES));
    const match = new Match(rules);
    const put = (col: number, tiles: string) => {
      const move = rules.moveFromPut!(match.state, {
        direction: 'horizontal',
        start: at(7, col),
        tiles,
      });
      const ply = isRefusal(move) ? move : match.play(move);
      return ply.ok ? [ply.text, rules.describeMove!(ply.before, move).details?.score] : ply.code;
    };
    expect([put(0, 'for'), put(6, 'f?oR'), put(9, 'X'), put(9, 'E?'), put(9, 'e')]).toEqual([
      'off-centre',
      ['8G FoR', 10],
      'not-a-word',
      'bad-tile',
      ['8G FoRE', 6],
    ]);
  });
});

describe('records', () => {
  const PLAYERS = '#player1 N North\n#player2 S South\n';
  const open = async (text: string, host = fakeHost(FILES)) => {
    const [game] = (await definition.records!.open({}, host)).read(text);
    return game!;
  };

  it('are told from PDN by their lines', () => {
    expect(
      definition.records!.evidence(['#player1 N N', '>N: - +0 0', '[Event "x"]', '1. 11-15']),
    ).toBe(2);
  });

  it('are checked without a lexicon', async () => {
    const host = fakeHost(FILES);
    const game = await open(`${PLAYERS}>N: 8H OR +4 4\n>N: -- -4 0`, host);
    expect(game.details).toMatchObject({ totals: [0, 0], plays: 1 });
    expect(host.reads).toEqual([]);
  });

  it('are written as they were if they have a fault', async () => {
    const text = `${PLAYERS}>N:   8h OR +5 5\n\nmore\n`;
    const game = await open(text);
    expect(game.fault).toMatchObject({ code: 'wrong-score', line: 3, ply: 1 });
    expect(game.format()).toBe(text);
  });
});
