import type { Outcome, Player } from '../../core/game/rules.js';
import { hasResult } from '../../core/game/standings.js';
import type { Study } from '../study.js';

const DASH = String.raw`[-\u2010-\u2014\u2212]`;
const TO = String.raw` ?(?:${DASH}|:) ?`;
const HALF = String.raw`(?:1/2|½|0[.,]5)`;
/** Any result, with one point for a game or with two, as people type it. */
export const SCORE = `(?:[012]${TO}0|0${TO}[12]|1 ?${DASH} ?1|${HALF}${TO}${HALF}|1/2)`;
const WHOLE_SCORE = new RegExp(`^${SCORE}$`);

/** Who won, by the result in its standard form. The first player's score comes first. */
const WINNERS: Readonly<Record<string, Player | 'draw'>> = {
  '1-0': 0,
  '2-0': 0,
  '0-1': 1,
  '0-2': 1,
  '1/2-1/2': 'draw',
  '1-1': 'draw',
};

/** `1 : 0` as `1-0`, and `½-½` as `1/2-1/2`. Text that is no score stays as it is. */
export function standardResult(text: string): string {
  if (!WHOLE_SCORE.test(text)) return text;
  return /\/|½|5/.test(text) ? '1/2-1/2' : `${text.at(0)}-${text.at(-1)}`;
}

export function winnerOf(result = ''): Player | 'draw' | undefined {
  return WHOLE_SCORE.test(result) ? WINNERS[standardResult(result)] : undefined;
}

/** The result where a win is worth `points`. */
export function formatResult(winner: Player | 'draw' | undefined, points: 1 | 2 = 1): string {
  if (winner === undefined) return '*';
  if (winner === 'draw') return points === 1 ? '1/2-1/2' : '1-1';
  return winner === 0 ? `${points}-0` : `0-${points}`;
}

export function winnerIn(outcome: Outcome | undefined): Player | 'draw' | undefined {
  return outcome && hasResult(outcome) ? (outcome.winner ?? 'draw') : undefined;
}

/** Who has won on the board at the end of a study's main line. */
export function winnerAtEnd<State, Move>(study: Study<State, Move>): Player | 'draw' | undefined {
  return winnerIn(study.rules.game.outcome(study.stepAt(study.end).after));
}

/** Whether the end of the moves says something that the Result tag does not, on either scale. */
export function contradicts(result: string | undefined, tagged: string): boolean {
  const meaningOf = (text: string) => winnerOf(text) ?? standardResult(text);
  return result !== undefined && result !== '*' && meaningOf(result) !== meaningOf(tagged);
}
