import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { englishWords } from '../../scripts/build-lexicon.js';
import {
  crossword,
  equityBot,
  Lexicon,
  tileSets,
  type CrosswordState,
  type Layout,
  type TileSet,
} from '../../src/games/crossword/index.js';
import { RadixSorter } from '../../src/games/crossword/search/radix-sorter.js';
import { Random } from '../../src/index.js';
import { checkGame } from '../../src/testing/index.js';
import { plainListing } from './plain-generator.js';
import {
  cgp,
  englishLexicon,
  errorOf,
  lexiconOf,
  listing,
  selfPlay,
  tableAt,
  WIDEST_ALPHABET,
  runs,
} from './support.js';

describe('listing plays', () => {
  it('lists a one-tile play once, though it makes a word each way', () => {
    const table = tableAt(lexiconOf('AT IT'), cgp({ 7: '8I6', 8: '7A7' }, 'T/'));
    expect(listing(table).filter((play) => /^(8H|I7)/.test(play))).toEqual(['8H AT 4']);
  });

  it('tries a blank in each place that it can go', () => {
    const plays = listing(tableAt(lexiconOf('EYE'), cgp({ 8: '7Y7' }, 'E?/')));
    expect(plays.toSorted()).toEqual(['8G EYe 5', '8G eYE 5', 'H7 EYe 5', 'H7 eYE 5']);
  });

  it('uses a blank for a letter that is also on the rack', () => {
    expect(listing(tableAt(lexiconOf('AT'), cgp({ 8: '7A7' }, 'T?/')))).toContain('8H At 1');
  });

  it('lists the first play both across and down', () => {
    const plays = listing(tableAt(lexiconOf('AT'), cgp({}, 'AT/')));
    expect(plays.toSorted()).toEqual(['8G AT 4', '8H AT 4', 'H7 AT 4', 'H8 AT 4']);
  });

  it('orders equal plays by where they join, and by their letters from there backwards', () => {
    const table = tableAt(lexiconOf('ATE EAT ETA TEA'), cgp({}, 'AET/'));
    const across = listing(table).filter((play) => play.startsWith('8'));
    expect(across.slice(0, 6).join()).toBe('8H ATE 6,8G EAT 6,8F TEA 6,8F ETA 6,8H EAT 6,8H ETA 6');
  });

  it('orders the ways of using a blank in one word with the later blank first', () => {
    const table = tableAt(lexiconOf('ATE'), cgp({}, 'AET?/'));
    const withBlank = listing(table).filter((play) => /^8H .*[a-z]/.test(play));
    expect(withBlank).toEqual(['8H ATe 4', '8H AtE 4', '8H aTE 4']);
  });

  it('lays a whole rack in front of a word', () => {
    const table = tableAt(lexiconOf('ABLE UNDERSTABLE'), cgp({ 8: '7ABLE4' }, 'UNDERST/'));
    expect(listing(table)).toEqual(['8A UNDERSTABLE 95']);
  });

  it('leaves a rack with no play its exchanges and the pass', () => {
    const { game, state } = tableAt(lexiconOf('AT'), cgp({}, 'VVW/'));
    expect(game.plays(state)).toEqual([]);
    const moves = game.legalMoves(state).map((move) => game.formatMove(state, move));
    expect(moves.toSorted()).toEqual(['-', '-V', '-VV', '-VVW', '-VW', '-W']);
  });

  it.each([-1, 1.5, NaN])('refuses to list the top %d', (top) => {
    expect(errorOf(() => listing(tableAt(lexiconOf('AT'), cgp({}, 'AT/')), top)).code).toBe(
      'bad-option',
    );
  });
});

describe('the sorter of plays', () => {
  it('agrees with comparing, for keys that are few, far apart or equal', () => {
    const sorter = new RadixSorter();
    const random = new Random(1);
    for (const length of [0, 1, 33, 3000, 40]) {
      const items = Array.from({ length }, (_, item) => ({
        item,
        keys: [-random.below(4), random.below(9) * 2 ** random.below(58), random.below(3)] as const,
      }));
      for (const { keys } of items) sorter.add(...keys);
      const expected = items.toSorted(
        ({ keys: a }, { keys: b }) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2],
      );
      expect([...sorter.take().subarray(0, length)]).toEqual(expected.map(({ item }) => item));
    }
  });
});

describe('many blanks', () => {
  it('make the same plays as the plain generator, with three and four on the rack', () => {
    const words = ['AT', 'TAT', 'TATA', 'QUITE', 'STATE'];
    for (const rack of ['???AT', '????T']) {
      const table = tableAt(Lexicon.fromWords(words), cgp({ 8: '7AT6' }, `${rack}/`), {
        tileSet: tileSets.english_super,
      });
      expect(listing(table).toSorted()).toEqual(plainListing(table, words));
    }
  });
});

describe('on seeded self-play', () => {
  const seeds = fc.nat();

  it('matches the plain generator, on a small board in another alphabet', () => {
    // The first two are 32 apart in the lexicon's alphabet, so they share a bit in their masks.
    const letters = 'AΣÄЯ';
    const layout: Layout = {
      rows: ['T..d...t...D', '.D...t...d..', '..d...D.....', 'd..T...d..t.', '....d......T'],
      centre: { row: 2, col: 5 },
    };
    const tileSet: TileSet = {
      letters: Object.fromEntries(
        letters.split('').map((one, at) => [one, { count: 8, points: at + 1 }]),
      ),
      blanks: 3,
    };
    const property = fc.property(seeds, (seed) => {
      const random = new Random(seed);
      const randomWord = (length: number) =>
        Array.from({ length }, () => random.pick(letters.split(''))).join('');
      const words = Array.from({ length: 66 }, (_, at) =>
        randomWord(2 + (at < 33 ? at % 3 : at % 11)),
      );
      const game = crossword({
        lexicon: Lexicon.fromWords(words, { alphabet: WIDEST_ALPHABET }),
        layout,
        tileSet,
      });
      for (const { before: state } of selfPlay(game, seed).history.slice(0, 8)) {
        expect(listing({ game, state }).toSorted()).toEqual(plainListing({ game, state }, words));
      }
    });
    fc.assert(property, { numRuns: runs(4) });
  });

  it('matches the plain generator on English words', () => {
    const game = crossword({ lexicon: englishLexicon() });
    const { history } = selfPlay(game, 3);
    for (const { before: state } of [history[16]!, history[4]!].slice(0, runs(2))) {
      const words = wordsWithinReach(state);
      expect(listing({ game, state }).toSorted()).toEqual(plainListing({ game, state }, words));
    }
  });

  it('gives as the best few exactly the head of the whole list, which is in order', () => {
    const game = crossword({ lexicon: englishLexicon() });
    const property = fc.property(seeds, fc.integer({ min: 1, max: 40 }), (seed, top) => {
      for (const { before } of selfPlay(game, seed).history) {
        const all = game.plays(before);
        expect(game.plays(before, top)).toEqual(all.slice(0, top));
        expect(all.every(({ score }, at) => at === 0 || score <= all[at - 1]!.score)).toBe(true);
      }
    });
    fc.assert(property, { numRuns: runs(5) });
  });

  it('lists the same for one rack on board after board as it does afresh', async () => {
    const fresh = () => crossword({ lexicon: englishLexicon() });
    const game = fresh();
    for (const [ply, { before }] of selfPlay(fresh(), 5).history.slice(0, 9).entries()) {
      const state = { ...before, racks: ['?AEILST', '?AEILST'] };
      const all = fresh().plays(state);
      if (ply % 3 === 2) await equityBot(game).choose(state);
      expect(game.plays(state, 3)).toEqual(all.slice(0, 3));
      expect(JSON.stringify(game.plays(state))).toBe(JSON.stringify(all));
    }
  });

  it('conserves the tiles, and the referee accepts and scores plays as the generator does', () => {
    const property = fc.property(seeds, fc.integer({ min: 2, max: 4 }), (seed, players) => {
      const game = crossword({ lexicon: englishLexicon(), players });
      const random = new Random(seed);
      const { history } = selfPlay(game, seed);
      for (const { before, after } of history) {
        expect(tilesOf(after)).toBe(tilesOf(before));
        for (const play of random.shuffled(game.plays(before, 2000)).slice(0, 10)) {
          expect(game.check(before, play)).toBeUndefined();
          expect(game.describeMove!(before, play).details!.score).toBe(play.score);
        }
      }
      expect(tilesOf(history[0]!.before)).toHaveLength(100);
    });
    fc.assert(property, { numRuns: runs(6) });
  });

  it.each([2, 4])('passes the conformance kit with %d players', (players) => {
    const game = crossword({ lexicon: englishLexicon(), players });
    expect(checkGame(game, { games: 1 }).plies).toBeGreaterThan(5);
  });
});

/** The words whose letters are all on the rack or in one row or column, to save the plain way time. */
function wordsWithinReach({ board, racks, turn }: CrosswordState): string[] {
  const columns = board.map((_, col) => board.map((row) => row[col]).join(''));
  const supplies = [...new Set([...board, ...columns])].map((lane) =>
    (racks[turn]! + lane).toLowerCase(),
  );
  const canSpell = (word: string, supply: string) => {
    let rest = supply;
    for (const letter of word) {
      const tile = rest.includes(letter) ? letter : '?';
      if (!rest.includes(tile)) return false;
      rest = rest.replace(tile, '');
    }
    return true;
  };
  const words = englishWords().filter((word) => supplies.some((supply) => canSpell(word, supply)));
  return words.map((word) => word.toUpperCase());
}

function tilesOf(state: CrosswordState): string {
  const onBoard = state.board.join('').replaceAll('.', '').replace(/[a-z]/g, '?');
  return (onBoard + state.racks.join('') + state.bag).split('').toSorted().join('');
}
