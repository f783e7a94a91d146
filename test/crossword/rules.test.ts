import { describe, expect, it } from 'vitest';
import { draftingHand } from '../../src/core/board/scene-parts.js';
import {
  crossword,
  englishTiles,
  standardLayout,
  type CrosswordOptions,
} from '../../src/games/crossword/index.js';
import * as library from '../../src/games/crossword/index.js';
import { at, isRefusal, Match, Random } from '../../src/index.js';
import {
  after,
  cgp,
  errorOf,
  lexiconOf,
  moveOf,
  refusalOf,
  tableAt,
  type Table,
} from './support.js';

const lexicon = lexiconOf('JOKER JOKERS FOR FORE AT TO OX AX RETAINS OR');
const opening = tableAt(lexicon, cgp({}, 'JOKERS?/'));
const withFor = tableAt(lexicon, cgp({ 8: '6FOR6' }, 'AEOTXZ?/'));

function scoreOf(table: Table, text: string): number {
  return after(table, text).state.scores[0]!;
}

function withBag({ game, state }: Table, bag: string, racks = state.racks): Table {
  return { game, state: { ...state, bag, racks } };
}

describe('scoring', () => {
  it('counts a letter premium before the word premium', () => {
    expect([scoreOf(opening, '8D JOKER'), scoreOf(opening, '8E JOKER')]).toEqual([48, 32]);
  });

  it.each(['8G FORE', '8G ...E', '8G (FOR)E', '8J E', 'J8 E'])(
    'scores no one-letter word and no used premium in %s',
    (text) => {
      expect(scoreOf(withFor, text)).toBe(7);
      expect(withFor.game.formatMove(withFor.state, moveOf(withFor, text))).toBe('8G FORE');
    },
  );

  it('gives a blank no points, but its word the premium under it', () => {
    expect(scoreOf(opening, '8H jOKER')).toBe(18);
  });

  it('counts a premium in both words that cross on it', () => {
    expect(scoreOf(withFor, '7H TO')).toBe(3 + 2 + 3);
  });

  it('explains the score word by word and premium by premium', () => {
    const table = tableAt(lexicon, cgp({}, 'RETAINS/'));
    expect(table.game.describeMove!(table.state, moveOf(table, '8B RETAINS'))).toEqual({
      message:
        'Scores 66: RETAINS (1+1+1×2+1+1+1+1)×2 = 16 (double letter on D8, double word on H8); 50 for playing all 7 tiles.',
      details: {
        score: 66,
        bonus: 50,
        words: [
          {
            word: 'RETAINS',
            score: 16,
            premiums: [
              { premium: 'double letter', square: 'D8' },
              { premium: 'double word', square: 'H8' },
            ],
          },
        ],
      },
    });
  });
});

describe('refusals', () => {
  it.each([
    [opening, '1A OR', 'off-centre', [at(0, 0), at(0, 1)]],
    [opening, '8H O', 'too-short', [at(7, 7)]],
    [withFor, '1A AT', 'not-connected', [at(0, 0), at(0, 1)]],
    [withFor, '8G ....E', 'gap', [at(7, 9)]],
    [withFor, '8N AXE', 'does-not-fit', [at(7, 13), at(7, 14)]],
    [withFor, '16A AT', 'off-board', [at(15, 0)]],
    [withFor, '8P AT', 'off-board', [at(7, 15)]],
    [withFor, 'G8 AT', 'clash', [at(7, 6)]],
    [withFor, '8G FOR', 'no-tiles', []],
    [withFor, 'H7 TOT', 'not-on-rack', [at(8, 7)]],
    [withFor, 'H8 OZ', 'not-a-word', [at(7, 7), at(8, 7)]],
    [withFor, 'H8 OÉ', 'bad-tile', []],
    [withFor, '-QQ', 'not-on-rack', []],
    [withFor, '-3', 'bad-tile', []],
    [withFor, 'JOKER', 'bad-notation', []],
    [withFor, '8G FORE now', 'bad-notation', []],
  ])('%#: refuses with the squares at fault', (table, text, code, squares) => {
    expect(refusalOf(table, text)).toMatchObject({ code, squares });
  });

  it('refuses more tiles than a rack holds', () => {
    expect(refusalOf(opening, '8A JOKERSSS')?.code).toBe('too-many-tiles');
  });

  it('names each bad word', () => {
    expect(refusalOf(withFor, '9G ZX')?.message).toBe('ZX and FZ are not in the lexicon.');
  });

  it('allows an exchange with seven in the bag, and not with six', () => {
    const [seven, six] = [withBag(withFor, 'BCDGHIK'), withBag(withFor, 'BCDGHI')];
    expect(refusalOf(seven, '-Z')).toBeUndefined();
    expect(refusalOf(six, '-Z')?.code).toBe('bag-too-small');
    expect(six.game.legalMoves(six.state).map(({ kind }) => kind)).not.toContain('exchange');
  });
});

describe('loose tiles', () => {
  const lay = (...tiles) => {
    const state = {
      ...withFor.state,
      racks: [tiles.map(({ letter, blank }) => (blank ? '?' : letter)).join(''), 'A'],
      turn: 0,
    };
    const transfers = tiles.map(({ letter, row, col }, slot) => ({
      from: at(0, slot, 'rack'),
      to: at(row, col),
      as: letter,
    }));
    const move = withFor.game.moveFromTransfers!(state, transfers);
    return isRefusal(move)
      ? [move.code, move.squares]
      : withFor.game.formatMove(withFor.state, move);
  };
  const tile = (letter: string, row: number, col: number) => ({ letter, row, col });

  it('are read in any order and around tiles on the board', () => {
    expect(lay({ ...tile('E', 8, 7), blank: true }, tile('T', 6, 7))).toBe('H7 TOe');
  });

  it('must be in one line, with no gap, on free squares', () => {
    expect(lay(tile('A', 8, 6), tile('T', 9, 7))).toEqual([
      'not-in-one-line',
      [at(8, 6), at(9, 7)],
    ]);
    expect(lay(tile('A', 8, 6), tile('T', 8, 8))).toEqual(['gap', [at(8, 7)]]);
    expect(lay(tile('F', 7, 6))).toEqual(['clash', [at(7, 6)]]);
    expect(lay(tile('A', 8, 6), tile('T', 8, 6))).toEqual(['clash', [at(8, 6)]]);
    expect(lay(tile('A', -1, 6))).toEqual(['off-board', [at(-1, 6)]]);
    expect(lay()).toEqual(['no-tiles', []]);
  });
});

describe('notation', () => {
  it.each([
    ['pass', '-'],
    ['−', '-'],
    ['exchange rk?', '-?KR'],
    ['  8d\tJOKeR ', '8D JOKeR'],
    ['d8 joker', 'D8 JOKER'],
  ])('reads %j as %s', (typed, standard) => {
    expect(opening.game.formatMove(opening.state, moveOf(opening, typed))).toBe(standard);
  });

  it('reads a word in lower case as blanks when the rack has enough', () => {
    expect(moveOf(tableAt(lexicon, cgp({}, 'AT??/')), '8H at')).toMatchObject({ word: 'at' });
  });
});

describe('the end', () => {
  it('moves the other racks to the player who goes out', () => {
    const three = tableAt(lexicon, cgp({ 8: '6FOR6' }, 'E//', '10/30/20 0'));
    const { game, state } = after(withBag(three, '', ['E', 'QA', 'K?']), '8G FORE');
    expect(game.outcome(state)).toMatchObject({
      winner: 0,
      reason: 'went-out',
      scores: [33, 19, 15],
    });
    expect(game.legalMoves(state)).toEqual([]);
    expect(refusalOf({ game, state }, '-')?.code).toBe('game-over');
  });

  it.each([
    [
      'standard',
      [28, 19],
      [
        [17, 30],
        [0, -11],
        [11, 0],
      ],
    ],
    [
      'tournament',
      [39, 30],
      [
        [17, 30],
        [0, 0],
        [22, 0],
      ],
    ],
  ])('explains the %s count, to the loser too', (ending, scores, points) => {
    const table = tableAt(lexicon, cgp({ 8: '6FOR6' }, 'E/', '10/30 0'), { ending });
    const { game, state } = after(withBag(table, '', ['E', 'AQ']), '8G FORE');
    const outcome = game.outcome(game.view!(state, 0))!;
    expect([outcome.scores, outcome.tally!.map((row) => row.points)]).toEqual([scores, points]);
    expect(outcome.tally![1]!.notes).toEqual(['', 'AQ']);
  });

  it('comes after six scoreless turns, and each loses their own rack', () => {
    const five = after(tableAt(lexicon, cgp({}, 'QAAAAAA/ZEEEEEE')), '-', '-', '-', '-', '-');
    expect(five.game.outcome(five.state)).toBeUndefined();
    const outcome = five.game.outcome(after(five, '-').state);
    expect(outcome).toMatchObject({ reason: 'scoreless-turns', scores: [-16, -16] });
    expect(outcome?.winner).toBeUndefined();
  });

  it('counts an exchange and a play of no points as scoreless, and starts again on a score', () => {
    const table = tableAt(lexicon, cgp({}, '??OXEEE/RQIIIII', '0/0 2'));
    expect(after(table, '8H at', '-Q').state.scorelessTurns).toBe(4);
    expect(after(table, '8H OX').state.scorelessTurns).toBe(0);
  });
});

describe('chance and secrets', () => {
  const game = crossword({ lexicon });

  it('deals, draws and reshuffles the same for a seed in every release', () => {
    const start = game.start(7);
    const { state } = after({ game, state: start }, `-${start.racks[0]!.slice(0, 3)}`);
    const { state: later } = after({ game, state }, `-${state.racks[1]!}`);
    expect([start.racks, start.bag, state.racks, later.racks, later.bag]).toMatchInlineSnapshot(`
      [
        [
          "AAEENOO",
          "CIIORTZ",
        ],
        "KOWBTCDWVEGFDTOGIEUOTIERENFXMNALGSLUSQIAAAYERHTAPIUR?NOLTEANDISARME?YENPSDVILOREUJIBEH",
        [
          "EKNOOOW",
          "CIIORTZ",
        ],
        [
          "EKNOOOW",
          "BENOQRT",
        ],
        "AYTICLBFTIDROSIRAGDAESAAIAMZMLUEIVELVEERFAEUEUIARILTSEXSJGPI?EUHN?DWREDTPNYGIOOOHCTANN",
      ]
    `);
  });

  it('never draws back a tile that is being exchanged', () => {
    expect(after(withBag(withFor, 'BCDGHIK'), '-AEOTXZ?').state.racks[0]).toBe('BCDGHIK');
  });

  it('gives the same view whatever the other rack and the bag hold', () => {
    const state = game.start(1);
    const other = game.resample!(game.view!(state, 0), 0, new Random(2));
    expect(other.racks[1]).not.toBe(state.racks[1]);
    expect(game.view!(other, 0)).toEqual(game.view!(state, 0));
    expect(game.legalMoves(game.view!(state, 0))).toEqual(game.legalMoves(state));
  });

  it('shows a rack only to its holder', () => {
    const { state } = after(opening, '8D JOKeR');
    expect(draftingHand(game.scene(state))).toBeUndefined();
    expect(
      draftingHand(game.scene(state, 1))!
        .pieces.map(({ type }) => type)
        .join(''),
    ).toBe(state.racks[1]);
    const { pieces, squares, caption } = game.scene(state);
    expect(pieces[3]).toMatchObject({
      ...at(7, 6),
      type: 'E',
      shape: 'tile',
      points: 0,
      blank: true,
    });
    expect(squares?.[0]).toMatchObject({ name: 'A1', label: 'TW', shade: 'hot' });
    expect(caption).toBe('Player 1: 46, Player 2: 0. 81 tiles in the bag.');
  });

  it('takes a copy of the standard board and tiles as standard, in older saves too', () => {
    const copies = structuredClone({ layout: standardLayout, tileSet: englishTiles });
    const copied = crossword({ lexicon, ...copies });
    expect(copied.settings).toEqual(game.settings);
    const older = {
      ...JSON.parse(new Match(game, { seed: 0 }).save()),
      version: 1,
      settings: { players: 2, ...copies },
    };
    for (const rules of [game, copied])
      expect(Match.load(rules, older).state).toEqual(game.start());
  });

  it('reshuffles a secure deal from a key that no view holds, and that a save repeats', () => {
    const match = new Match(game, { secure: true });
    const { state: dealt } = match;
    match.playText(`-${dealt.racks[0]}`);
    const withOtherKey = {
      game,
      state: { ...dealt, key: dealt.key!.with(31, dealt.key![31]! ^ 1) },
    };
    const withOtherSeed = { game, state: { ...dealt, seed: dealt.seed + 1 } };
    expect(after(withOtherKey, `-${dealt.racks[0]}`).state.bag).not.toBe(match.state.bag);
    expect(after(withOtherSeed, `-${dealt.racks[0]}`).state.bag).toBe(match.state.bag);
    expect(match.state.key).toHaveLength(32);
    expect(match.state.key).not.toEqual(dealt.key);
    expect(game.view!(match.state, 0)).not.toHaveProperty('key');
    expect(Match.load(game, match.save()).state).toEqual(match.state);
  });

  it('does not load a save into a game with other tiles', () => {
    const other = crossword({ lexicon, tileSet: { ...englishTiles, blanks: 0 } });
    expect(errorOf(() => Match.load(other, new Match(game).save())).code).toBe('bad-save');
  });
});

describe('options', () => {
  it.each<Partial<CrosswordOptions>>([
    { lexicon: undefined },
    { players: 1 },
    { players: 5 },
    { players: 3, position: cgp({}, '/') },
    { layout: { ...standardLayout, centre: at(15, 0) } },
    { layout: { rows: ['...', '..'], centre: at(0, 0) } },
    { layout: { rows: ['.x', '..'], centre: at(0, 0) } },
    { tileSet: { letters: { A: { count: 13, points: 1 } }, blanks: 0 } },
    { tileSet: { letters: { a: { count: 20, points: 1 } }, blanks: 0 } },
    { tileSet: { letters: { CH: { count: 20, points: 1 } }, blanks: 0 } },
    { tileSet: { letters: { Ñ: { count: 20, points: 1 } }, blanks: 0 } },
    { tileSet: { ...englishTiles, blanks: -1 } },
    { tileSet: 'french' as never },
    { layout: 'super' as never },
    { ending: 'club' as never },
    { leaves: 'FRA20.klv2' as never },
    { position: 7 as never },
  ])('refuses %j', (options) => {
    expect(errorOf(() => crossword({ lexicon, ...options })).code).toBe('bad-option');
  });
});

describe('slips in JavaScript', () => {
  const game = crossword({ lexicon });
  const { Leaves, Lexicon } = library;
  it.each([
    ...[
      'crossword',
      'equityBot',
      'greedyBot',
      'simBot',
      'parseCgp',
      'formatCgp',
      'formatGcg',
      'gcgFromMatch',
      'parseTileSet',
    ].map((name) => [name, () => Reflect.get(library, name)()]),
    ...['fromWords', 'fromList', 'fromKwg', 'fromBytes'].map((name) => [
      name,
      () => Lexicon[name](),
    ]),
    ['fromKlv', () => Leaves.fromKlv('FRA20.klv2' as never)],
    ['has', () => lexicon.has(7 as never)],
    ['gcgFromMatch with no match', () => library.gcgFromMatch(game, game.start() as never)],
    ['readGcg', () => [...library.readGcg('', 'french' as never)]],
  ] as [string, () => unknown][])('%s shows the right call', (_, call) => {
    expect(errorOf(call).message).toContain('Write: ');
  });
});
