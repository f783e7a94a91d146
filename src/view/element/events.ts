import type { Position } from '../../core/board/position.js';
import type { Transfer } from '../../core/game/rules.js';

/** A move that is made by pressing a button, under the board or in its chooser. */
export interface BoardButton {
  readonly label: string;
  /** The move in the game's notation. The board only hands it back. */
  readonly text: string;
  /** It is never the obvious thing to do, so it is not made to stand out. */
  readonly secondary?: boolean;
}

/** The `detail` of each event that a board sends. */
export interface BoardEvents {
  /** A player touched the squares of a move, which need not be legal. */
  'grid-move': { readonly path: readonly Position[] };
  /** A player asked to play the pieces that they laid out, or to discard those that they chose. */
  'grid-transfers': { readonly transfers: readonly Transfer[] };
  /** A player laid a piece out or took one back. */
  'grid-draft': { readonly transfers: readonly Transfer[] };
  /** A player pressed one of `buttons`, or picked one of `choices`. */
  'grid-button': BoardButton;
  /** A player drew an arrow between two squares, or marked one. */
  'grid-arrow': { readonly squares: readonly Position[] };
}

type BoardEventMap = { [Type in keyof BoardEvents]: CustomEvent<BoardEvents[Type]> };

declare global {
  interface HTMLElementEventMap extends BoardEventMap {}
}

export function emit<Type extends keyof BoardEvents>(
  board: EventTarget,
  type: Type,
  detail: BoardEvents[Type],
): void {
  board.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
}
