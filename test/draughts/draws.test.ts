import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Match } from '../../src/core/game/match.js';
import { draughts } from '../../src/games/draughts/index.js';
import { played } from './support.js';

/** Written by version 0.1, whose counts let each of these games go on. */
const [diagonal, pool, international] = readFileSync(
  'test/fixtures/saved/draughts-past-draws-v1.jsonl',
  'utf8',
)
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

function outcomeAfter(settings, moves: string[]) {
  const game = draughts(settings);
  return game.outcome(played(game, moves.join(' ')).state);
}

describe.each([
  [diagonal, 10, '5 moves each with three pieces against a lone king on the long diagonal'],
  [pool, 26, '13 moves each with three kings against a lone king'],
  [international, 10, '5 moves each with one or two pieces against a lone king'],
])('a corrected count %#', (saved, plies, rule) => {
  test('ends the game', () => {
    expect(outcomeAfter(saved.settings, saved.moves.slice(0, plies))).toEqual({
      reason: 'move-limit',
      message: `Drawn after ${rule}.`,
    });
  });

  test('leaves an old save whole, to be played on and saved again', () => {
    const game = draughts(saved.settings);
    const match = Match.load(game, saved);
    expect(match.history.map(({ text }) => text)).toEqual(saved.moves);
    expect(match.history.filter(({ before }) => game.outcome(before))).toEqual([]);
    expect(Match.load(game, match.save()).history).toEqual(match.history);
    expect(match.redo()?.text).toBe(saved.undone[0]);
  });
});

test('a save may not go on past a draw that there always was', () => {
  const moves = '47-42 3-8 42-47 8-3 47-42 3-8 42-47 8-3 47-42'.split(' ');
  const saved = { ...international, moves, undone: [] };
  expect(() => Match.load(draughts(saved.settings), saved)).toThrow(/Move 9 .* three times/);
  const longer = {
    ...international,
    moves: [...international.moves, '12-26', '39-50', '26-3'],
    undone: [],
  };
  expect(() => Match.load(draughts(saved.settings), longer)).toThrow(/Move 17 .* 5 moves each/);
});

test('the long diagonal draws in Brazilian too, but not in Czech', () => {
  const moves = diagonal.moves.slice(0, 10);
  expect(outcomeAfter({ ...diagonal.settings, variant: 'brazilian' }, moves)).toBeDefined();
  expect(outcomeAfter({ ...diagonal.settings, variant: 'czech' }, moves)).toBeUndefined();
});

test('a king that leaves the long diagonal starts its count again', () => {
  const moves = [...diagonal.moves.slice(0, 7), 'b2-a3', 'c1-h6', 'a3-b2', 'b8-c7', 'b2-a1'];
  expect(outcomeAfter(diagonal.settings, moves)).toBeUndefined();
});
