/** Judging words, which the referee does at once and a challenge does later. */
import { refuse, type Refusal } from '../../../core/game/refusal.js';
import { listOf } from '../../../core/text/wording.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import type { Board, Play } from '../types.js';
import { spelling, squareName, squaresOf, type PlacedTile } from './board.js';
import type { Equipment } from './equipment.js';
import { newTiles, wordsFormed } from './placement.js';

export type Words = Pick<Lexicon, 'has'>;

type Word = readonly PlacedTile[];

export function phoniesAmong(
  { alphabet }: Equipment,
  lexicon: Words,
  words: readonly Word[],
): Word[] {
  return words.filter((word) => !lexicon.has(alphabet.writeWord(spelling(word))));
}

/** Each different word, in capitals. */
export function namesOf({ alphabet }: Equipment, words: readonly Word[]): string[] {
  return [...new Set(words.map((word) => alphabet.write(spelling(word)).toUpperCase()))];
}

/** Judges the words of a play that is well placed. */
export function checkWords(
  equipment: Equipment,
  lexicon: Words,
  board: Board,
  play: Play,
): Refusal | undefined {
  const phonies = phoniesAmong(equipment, lexicon, wordsFormed(board, newTiles(board, play)));
  if (phonies.length === 0) return undefined;
  const names = namesOf(equipment, phonies);
  const squares = new Map(phonies.flat().map((tile) => [squareName(tile), tile]));
  const message = `${listOf(names)} ${names.length === 1 ? 'is' : 'are'} not in the lexicon.`;
  return refuse('not-a-word', message, squaresOf([...squares.values()]));
}
