import { requireText } from '../../core/arguments.js';
import { GamePiece } from '../../core/board/board.js';

/** The two sides of a checker board. */
export type CheckerColor = 'red' | 'black';

/** A red or black man or king. */
export class CheckerPiece extends GamePiece<'man' | 'king', CheckerColor> {
  constructor(color: CheckerColor, type: 'man' | 'king' = 'man') {
    requireText(color, 'A colour', "new CheckerPiece('red', 'king')");
    super(color, type);
  }

  /** The king of this colour. Nothing turns a king back into a man. */
  crowned(): CheckerPiece {
    return this.type === 'king' ? this : new CheckerPiece(this.color, 'king');
  }
}
