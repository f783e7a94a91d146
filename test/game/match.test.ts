import { describe, expect, test } from 'vitest';
import { checkers, checkersRules } from '../../src/games/checkers/index.js';
import { limits, Match, parseSavedMatch, perft, Random } from '../../src/index.js';
import { thrown } from '../support/thrown.js';
import { waysOfSaving } from '../support/ways-of-saving.js';

const game = checkers();
const moves = ['2,2-3,3', '5,5-4,4', '3,3-5,5'];
const textsOf = (match) => match.history.map((ply) => ply.text);

function played() {
  const match = new Match(game, { seed: 5 });
  for (const move of moves) match.playText(move);
  return match;
}

describe('Match', () => {
  test('keeps what was played, and not what was refused', () => {
    const match = played();
    const { state } = match;
    expect(match.playText('2,0-3,1')).toMatchObject({ ok: false, code: 'not-your-turn' });
    expect(match.playText('nonsense')).toMatchObject({ ok: false, code: 'bad-notation' });
    expect(match.state).toBe(state);
    expect(textsOf(match)).toEqual(moves);
  });

  test('undoes to the start and redoes to the end', () => {
    const match = played();
    const end = match.state;
    while (match.canUndo) match.undo();
    expect(match.undo()).toBeUndefined();
    expect(match.state.board.equals(game.start().board)).toBe(true);
    while (match.canRedo) match.redo();
    expect(match.state).toBe(end);
  });

  test('a new move forgets what could be redone, and a refused one does not', () => {
    const match = played();
    match.undo();
    match.playText('0,0-1,1');
    expect(match.canRedo).toBe(true);
    match.playText('2,0-3,1');
    expect(match.redo()).toBeUndefined();
  });

  test('a save holds the seed, the moves, what can be redone and extras', () => {
    const match = played();
    match.undo();
    match.undo();
    const text = match.save({ level: 3 });
    expect(parseSavedMatch(text)).toMatchObject({ version: 2, seed: 5, extra: { level: 3 } });
    const loaded = Match.load(game, text);
    expect(textsOf(loaded)).toEqual(moves.slice(0, 1));
    expect([loaded.redo()?.text, loaded.redo()?.text]).toEqual(moves.slice(1));
  });

  test.each(Object.entries(waysOfSaving))('a save loads with %s', (_name, save) => {
    const text = `${JSON.stringify(JSON.parse(played().save()), null, 2)}\n`;
    expect(textsOf(Match.load(game, save(text)))).toEqual(moves);
  });

  test.each([
    [{ moves: ['2,2-3,3', '2,0-3,1'] }, 'bad-save', /Move 2 .*Red's turn/],
    [{ undone: ['0,0-7,7'] }, 'bad-save', /Move 4/],
    [{ moves: [1] }, 'bad-save', /"moves" should be/],
    [{ seed: 0.5 }, 'bad-save', /"seed" should be/],
    [{ game: 'chess' }, 'bad-save', /"chess", not of "checkers"/],
    [{ settings: { variant: 'odd' } }, 'bad-save', /"variant"/],
    [{ format: undefined }, 'bad-save', /not a saved match/],
    [{ version: 3 }, 'unsupported-version', /version 3/],
    [{ moves: Array(limits.gameLength + 1).fill('') }, 'limit-exceeded', /plies/],
  ])('refuses damaged save %#', (damage, code, message) => {
    const saved = { ...JSON.parse(played().save()), ...damage };
    for (const input of [saved, JSON.stringify(saved)]) {
      expect(thrown(() => Match.load(game, input))).toMatchObject({
        code,
        message: expect.stringMatching(message),
      });
    }
  });

  test('writes no save that it could not load', () => {
    expect(thrown(() => new Match(game, { seed: 0.5 }))).toMatchObject({ code: 'bad-option' });
    const match = played();
    const room = limits.recordLength - match.save({ note: '' }).length;
    expect(textsOf(Match.load(game, match.save({ note: 'x'.repeat(room) })))).toEqual(moves);
    expect(thrown(() => match.save({ note: 'x'.repeat(room + 1) }))).toMatchObject({
      code: 'limit-exceeded',
    });
  });

  test('refuses a save made under other rules of the same name', () => {
    expect(thrown(() => Match.load(checkersRules, played().save()))).toMatchObject({
      code: 'bad-save',
    });
  });

  test('names the line of broken JSON, and refuses deep nesting', () => {
    expect(thrown(() => parseSavedMatch('{\n"a": 1\n"b"}'))).toMatchObject({
      code: 'bad-save',
      line: 3,
    });
    expect(thrown(() => parseSavedMatch('['.repeat(1e5)))).toMatchObject({
      code: 'limit-exceeded',
    });
  });
});

test('perft counts sequences of moves', () => {
  expect([0, 1, 2].map((depth) => perft(game, game.start(), depth))).toEqual([1, 7, 49]);
  expect(thrown(() => perft(game, game.start(), -1))).toMatchObject({ code: 'bad-option' });
});

describe('Random', () => {
  test('never changes its numbers, since saved matches replay from a seed', () => {
    const random = new Random(1);
    expect([random.below(1000), random.below(1000), random.shuffled('abcdef').join('')])
      .toMatchInlineSnapshot(`
      [
        47,
        567,
        "fbeacd",
      ]
    `);
  });

  test('neighbouring seeds open evenly', () => {
    const firsts = Array.from({ length: 4000 }, (_, seed) => new Random(seed).below(4));
    for (const value of [0, 1, 2, 3]) {
      expect(Math.abs(firsts.filter((first) => first === value).length - 1000)).toBeLessThan(100);
    }
  });

  test('refuses a seed or a bound that it would misread', () => {
    const faults = [
      ...[0.5, NaN].map((seed) => thrown(() => new Random(seed))),
      ...[0, 2.5].map((bound) => thrown(() => new Random(1).below(bound))),
    ];
    expect(faults.map(({ code }) => code)).toEqual(Array(4).fill('bad-option'));
  });

  test('seeds beyond 32 bits differ', () => {
    expect(new Random(2 ** 32 + 1).below(1e9)).not.toBe(new Random(1).below(1e9));
  });
});
