/** The draws that come from counting moves. Threefold repetition holds in every variant. */

/** What one side has on the board. */
export interface Force {
  readonly pieces: number;
  readonly kings: number;
}

export interface DrawRule {
  /** Moves by each side. */
  readonly moves: number;
  /** Ends the sentence "Drawn after so many moves each …". */
  readonly when: string;
  /** What starts the count again, as a capture always does. */
  readonly restartedBy?: 'man-move' | 'crowning';
  /** The endings in which the count runs. It always runs if this is left out. */
  readonly runsIn?: (stronger: Force, weaker: Force) => boolean;
}

function kingMovesOnly(moves: number): DrawRule {
  return { moves, when: 'with no capture and no man moved', restartedBy: 'man-move' };
}

function againstLoneKing(moves: number, force: string, has: (force: Force) => boolean): DrawRule {
  return {
    moves,
    when: `with ${force} against a lone king`,
    runsIn: (stronger, weaker) =>
      weaker.pieces === 1 && weaker.kings === 1 && stronger.kings > 0 && has(stronger),
  };
}

function kingsOnBothSides(moves: number, fewest: number, most: number): DrawRule {
  return {
    moves,
    when: `with ${fewest} or ${most} pieces left and no capture or crowning`,
    restartedBy: 'crowning',
    runsIn: (stronger, weaker) => {
      const pieces = stronger.pieces + weaker.pieces;
      return stronger.kings > 0 && weaker.kings > 0 && pieces >= fewest && pieces <= most;
    },
  };
}

const tooFewToWin = againstLoneKing(5, 'one or two pieces', ({ pieces }) => pieces <= 2);

export const englishDraws: readonly DrawRule[] = [kingMovesOnly(40)];

export const internationalDraws: readonly DrawRule[] = [
  kingMovesOnly(25),
  againstLoneKing(16, 'three pieces', ({ pieces }) => pieces === 3),
  tooFewToWin,
];

export const russianDraws: readonly DrawRule[] = [
  kingMovesOnly(15),
  againstLoneKing(15, 'three or more kings', ({ kings }) => kings >= 3),
  kingsOnBothSides(30, 4, 5),
  kingsOnBothSides(60, 6, 7),
  tooFewToWin,
];
