import { LitElement } from 'lit';
import type { Position } from '../../core/board/position.js';
import type { Scene } from '../../core/board/scene.js';
import type { Refusal } from '../../core/game/refusal.js';
import type { BoardMark } from '../art/marks.js';
import type { BoardButton } from './events.js';

/** What a page sets on a `<grid-board>`, and what the element's parts read. */
export class BoardProperties extends LitElement {
  static override properties = {
    scene: { attribute: false },
    paths: { attribute: false },
    lastMove: { attribute: false },
    marks: { attribute: false },
    refusal: { attribute: false },
    buttons: { attribute: false },
    choices: { attribute: false },
    message: {},
    label: {},
    flipped: { type: Boolean },
    readonly: { type: Boolean },
    hideHints: { type: Boolean, attribute: 'hide-hints' },
    drawable: { type: Boolean },
    drawing: { type: Boolean },
  };

  /** What to draw. A half-made move is kept as long as the pieces stay the same. */
  declare scene: Scene | undefined;
  /** The legal moves, each as the squares that a player touches. One square is a drop. */
  declare paths: readonly (readonly Position[])[];
  /** The squares of the move that led to this scene, in order. */
  declare lastMove: readonly Position[];
  /** Arrows and outlines to draw over the board. */
  declare marks: readonly BoardMark[];
  /** Lights the squares at fault, and shows the sentence in place of `message`. */
  declare refusal: Pick<Refusal, 'message' | 'squares'> | undefined;
  /** A sentence under the board. Screen readers speak it when it changes. */
  declare message: string;
  /** The name of the board for screen readers. */
  declare label: string;
  /** Turns the board half a circle. */
  declare flipped: boolean;
  /** Takes no moves. The keyboard can still explore the squares. */
  declare readonly: boolean;

  /** Moves that have no squares, such as a pass or a roll. */
  declare buttons: readonly BoardButton[];
  /** Moves that share a path. Setting some opens a chooser, which empties this as it closes. */
  declare choices: readonly BoardButton[];
  /** Does not show which pieces can move, or where to. */
  declare hideHints: boolean;
  /** Lets arrows be drawn with the right mouse button, or with Shift and Enter. */
  declare drawable: boolean;
  /** Makes every drag, and every two taps, an arrow in place of a move. */
  declare drawing: boolean;

  constructor() {
    super();
    this.paths = this.lastMove = this.marks = this.buttons = this.choices = [];
    this.message = '';
    this.label = 'Board';
    this.flipped = this.readonly = false;
    this.hideHints = this.drawable = this.drawing = false;
  }
}
