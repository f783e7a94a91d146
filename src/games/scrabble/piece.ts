import { describeValue } from '../../core/arguments.js';
import { GamePiece } from '../../core/board/board.js';
import { GridwrightError } from '../../core/error.js';
import { quote } from '../../core/text/wording.js';

/** A tile. It has no colour, and its type is a letter from A to Z. */
export class ScrabblePiece extends GamePiece<string, undefined> {
  /** Takes the letter in either case, and throws `bad-tile` for anything else. */
  constructor(letter: string) {
    if (!isTile(letter)) throw new GridwrightError('bad-tile', badTileMessage(letter));
    super(undefined, letter.toUpperCase());
  }
}

export function isTile(text: string): boolean {
  return typeof text === 'string' && /^[A-Za-z]$/.test(text);
}

export function badTileMessage(text: string): string {
  return `${typeof text === 'string' ? quote(text) : describeValue(text)} is not a tile: tiles are the letters A to Z.`;
}
