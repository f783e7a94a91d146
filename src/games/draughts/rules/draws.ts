/** The draws that come from counting moves. Threefold repetition holds in every variant. */

/** What one side has on the board. */
export interface Force {
  readonly pieces: number;
  readonly kings: number;
  readonly onLongDiagonal: boolean;
}

/** What a move may do that starts a count again. */
export const CAPTURE = 1;
export const MAN_MOVE = 2;
export const CROWNING = 4;

export interface DrawRule {
  /** Moves by each side. */
  readonly moves: number;
  /** Ends the sentence "Drawn after so many moves each …". */
  readonly when: string;
  readonly restartedBy: number;
  /** The endings with a king on each side in which the count runs. Without this it always runs. */
  readonly runsIn?: (stronger: Force, weaker: Force) => boolean;
  /** Whether `runsIn` looks at where the pieces stand. */
  readonly isPositional?: boolean;
  /**
   * The count in a save of format version 1, where that was lower, so that such saves still open.
   * `kingMoves` is the number of plies since a capture or a man's move.
   */
  readonly formerCount?: (count: number, pieces: number, kingMoves: number) => number;
}

function kingMovesOnly(moves: number): DrawRule {
  return { moves, when: 'with no capture and no man moved', restartedBy: CAPTURE | MAN_MOVE };
}

function againstLoneKing(moves: number, force: string, has: (force: Force) => boolean): DrawRule {
  return {
    moves,
    when: `with ${force} against a lone king`,
    restartedBy: CAPTURE,
    runsIn: (stronger, weaker) => weaker.pieces === 1 && has(stronger),
  };
}

function kingsOnBothSides(moves: number, fewest: number, most: number): DrawRule {
  return {
    moves,
    when: `with ${fewest} or ${most} pieces left and no capture or crowning`,
    restartedBy: CAPTURE | CROWNING,
    runsIn: ({ pieces }, weaker) =>
      pieces + weaker.pieces >= fewest && pieces + weaker.pieces <= most,
  };
}

const tooFewToWin = againstLoneKing(5, 'one or two pieces', ({ pieces }) => pieces <= 2);

const longDiagonalHeld: DrawRule = {
  moves: 5,
  when: 'with three pieces against a lone king on the long diagonal',
  restartedBy: CAPTURE,
  runsIn: (stronger, weaker) =>
    stronger.pieces === 3 && weaker.pieces === 1 && weaker.onLongDiagonal,
  isPositional: true,
  formerCount: () => 0,
};

export const englishDraws: readonly DrawRule[] = [kingMovesOnly(40)];

export const internationalDraws: readonly DrawRule[] = [
  kingMovesOnly(25),
  againstLoneKing(16, 'three pieces', ({ pieces }) => pieces === 3),
  {
    ...tooFewToWin,
    restartedBy: 0,
    formerCount: (count, pieces, kingMoves) => (pieces === 2 ? kingMoves : count),
  },
];

/** For flying kings on the small board. */
export const smallBoardDraws: readonly DrawRule[] = [
  kingMovesOnly(15),
  againstLoneKing(15, 'three or more kings', ({ kings }) => kings >= 3),
  kingsOnBothSides(30, 4, 5),
  kingsOnBothSides(60, 6, 7),
  tooFewToWin,
];

export const russianDraws: readonly DrawRule[] = [...smallBoardDraws, longDiagonalHeld];

export const poolDraws: readonly DrawRule[] = [
  ...smallBoardDraws,
  {
    ...againstLoneKing(13, 'three kings', ({ pieces, kings }) => pieces === 3 && kings === 3),
    formerCount: () => 0,
  },
];
