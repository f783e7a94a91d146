/** The plain way to score a play, which can show its working. */
import { samePosition } from '../../../core/board/position.js';
import type { MoveDescription } from '../../../core/game/rules.js';
import { BINGO_BONUS, RACK_SIZE, type Board, type Play } from '../types.js';
import { spelling, squareName, type PlacedTile } from './board.js';
import type { Equipment, Premium } from './equipment.js';
import { newTiles, wordsFormed } from './placement.js';

export interface Score {
  readonly total: number;
  readonly words: readonly WordScore[];
  readonly bonus: number;
}

interface WordScore {
  /** As it is written. */
  readonly word: string;
  readonly score: number;
  readonly tiles: readonly TileScore[];
}

interface TileScore extends PlacedTile {
  readonly points: number;
  /** Only under a tile that has just been laid. */
  readonly premium?: Premium;
}

export function scorePlay(equipment: Equipment, board: Board, play: Play): Score {
  const laid = newTiles(board, play);
  const words = wordsFormed(board, laid).map((word) => scoreWord(equipment, word, laid));
  const bonus = laid.length === RACK_SIZE ? BINGO_BONUS : 0;
  return { total: words.reduce((sum, { score }) => sum + score, bonus), words, bonus };
}

function scoreWord(
  equipment: Equipment,
  word: readonly PlacedTile[],
  laid: readonly PlacedTile[],
): WordScore {
  const tiles = word.map((square): TileScore => {
    const { row, col, tile } = square;
    const isNew = laid.some((other) => samePosition(other, square));
    const premium = isNew ? equipment.premiumAt(square) : undefined;
    return { row, col, tile, points: equipment.pointsOf(tile), premium };
  });
  const letters = tiles.reduce((sum, tile) => sum + tile.points * (tile.premium?.letter ?? 1), 0);
  return {
    word: equipment.alphabet.write(spelling(word)),
    score: tiles.reduce((score, tile) => score * (tile.premium?.word ?? 1), letters),
    tiles,
  };
}

/** "JOKER (8×2+1+5+1+1)×2 = 48 (double letter on D8, double word on H8)", for each word. */
export function explainScore({ words, bonus }: Score): string {
  const parts = words.map(explainWord);
  if (bonus > 0) parts.push(`${bonus} for playing all ${RACK_SIZE} tiles`);
  return parts.join('; ');
}

function explainWord({ word, tiles, score }: WordScore): string {
  const times = (factor = 1) => (factor > 1 ? `×${factor}` : '');
  const letters = tiles.map(({ points, premium }) => `${points}${times(premium?.letter)}`);
  const factors = tiles.map(({ premium }) => times(premium?.word)).join('');
  const sum = factors ? `(${letters.join('+')})${factors}` : letters.join('+');
  const premiums = premiumsOf(tiles).map(({ premium, square }) => `${premium} on ${square}`);
  const reasons = premiums.length > 0 ? ` (${premiums.join(', ')})` : '';
  return `${word} ${sum} = ${score}${reasons}`;
}

function premiumsOf(tiles: readonly TileScore[]): { premium: string; square: string }[] {
  return tiles.flatMap((tile) =>
    tile.premium ? [{ premium: tile.premium.description, square: squareName(tile) }] : [],
  );
}

export function describePlay(equipment: Equipment, board: Board, play: Play): MoveDescription {
  const score = scorePlay(equipment, board, play);
  const words = score.words.map((word) => ({
    word: word.word,
    score: word.score,
    premiums: premiumsOf(word.tiles),
  }));
  return {
    message: `Scores ${score.total}: ${explainScore(score)}.`,
    details: { score: score.total, words, bonus: score.bonus },
  };
}
