/** The slow and obvious way to find plays: try every word on every square, and ask the referee. */
import type { ChallengeMove, Play } from '../../src/games/crossword/index.js';
import type { Table } from './support.js';

/** Each play as `8D JOKER 48`, sorted. */
export function plainListing({ game, state }: Table, words: readonly string[]): string[] {
  const rack = state.racks[state.turn]!;
  const found = new Set<string>();
  for (const [row, squares] of state.board.entries()) {
    for (let col = 0; col < squares.length; col++) {
      const lanes = {
        across: squares.slice(col),
        down: state.board
          .slice(row)
          .map((line) => line[col])
          .join(''),
      };
      for (const direction of ['across', 'down'] as const) {
        for (const word of words.flatMap((one) => spellings(one, lanes[direction], rack))) {
          const play: Play = { kind: 'play', row, col, direction, word };
          if (!game.check(state, play)) found.add(describe(play));
        }
      }
    }
  }
  return [...found].toSorted();

  function describe(move: ChallengeMove): string {
    const score = game.describeMove!(state, move).details!.score as number;
    return `${game.formatMove(state, move)} ${score}`;
  }
}

/** Each way to write `word` at the start of `lane` with tiles from `rack`. */
function spellings(word: string, lane: string, rack: string): string[] {
  const [letter, square] = [word[0], lane[0]];
  if (letter === undefined) return [''];
  const using = (tile: string, written: string) =>
    spellings(word.slice(1), lane.slice(1), rack.replace(tile, '')).map((rest) => written + rest);
  if (square !== '.') return square?.toUpperCase() === letter ? using('', square) : [];
  return [
    ...(rack.includes(letter) ? using(letter, letter) : []),
    ...(rack.includes('?') ? using('?', letter.toLowerCase()) : []),
  ];
}
