import { describe, expect, it } from 'vitest';
import { createCommandRules, createGame } from '../../src/definition/open.js';
import definition from '../../src/games/crossword/definition.js';
import { at, isRefusal, Match, type Warning } from '../../src/index.js';
import { cgp, lexiconOf } from './support.js';

function fakeHost() {
  const reads: string[] = [];
  const warnings: Warning[] = [];
  const read = async (location: string | URL) => {
    reads.push(String(location));
    if (location === 'club.txt') return new TextEncoder().encode('Club Words\nFOR\nFORE\nAT\n');
    return location === 'empty.txt' ? new Uint8Array() : lexiconOf('JOKER JOKERS OR').toBytes();
  };
  return { reads, warnings, read, warn: (warning: Warning) => warnings.push(warning) };
}

describe('the definition', () => {
  it('reads a word list through the host, and reopens from its own settings', async () => {
    const host = fakeHost();
    const game = await createGame(definition, { lexicon: 'club.txt', players: 3 }, host);
    expect(host.warnings).toMatchObject([{ code: 'skipped-lines', file: 'club.txt', line: 1 }]);
    expect(game.settings).toEqual({ lexicon: 'club.txt', players: 3 });
    expect((await createGame(definition, game.settings, host)).settings).toEqual(game.settings);
  });

  it('names the word list that is empty', async () => {
    const opening = createGame(definition, { lexicon: 'empty.txt' }, fakeHost());
    await expect(opening).rejects.toMatchObject({ code: 'bad-lexicon', file: 'empty.txt' });
  });

  it('lists tile plays, best first', async () => {
    const game = await createGame(definition, { position: cgp({}, 'JOKER/') }, fakeHost());
    expect(definition.listMoves?.(game, game.start(), 2)).toMatchObject([
      { move: '8D JOKER', details: { score: 48 } },
      { move: 'H4 JOKER', details: { score: 48 } },
    ]);
  });

  it('judges and scores put commands without racks, in either case', async () => {
    const rules = await createCommandRules(definition, { lexicon: 'club.txt' }, fakeHost());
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
  const open = async (text: string, host = fakeHost()) => {
    const [game] = (await definition.records!.open({}, host)).read(text);
    return game!;
  };

  it('are told from PDN by their lines', () => {
    expect(
      definition.records!.evidence(['#player1 N N', '>N: - +0 0', '[Event "x"]', '1. 11-15']),
    ).toBe(2);
  });

  it('are checked without a lexicon', async () => {
    const host = fakeHost();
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
