import { isRecord } from '../json.js';
import { formatPath, parsePath } from '../board/path-text.js';
import { at, type Position } from '../board/position.js';
import { quote } from '../text/wording.js';
import { assertGame, requireMethods } from './contract.js';
import { copyOfGame } from './guard.js';
import { refuse, refuseAsOver, type Refusal } from './refusal.js';
import type { Game, Outcome, Player } from './rules.js';

type Defaulted = 'turn' | 'check' | 'parseMove' | 'formatMove';

/** A `Game` without what most games write alike. */
export interface GameSketch<State, Move>
  extends
    Omit<Game<State, Move>, Defaulted | 'outcome'>,
    Partial<Pick<Game<State, Move>, Defaulted>> {
  /** `{ winner }` for a win and `{}` for a draw. The reason and the message may be left out. */
  outcome(state: State): Partial<Outcome> | undefined;
  /** Every move there could be, so that an illegal one that is typed still gets its reason. */
  readonly allMoves?: readonly Move[];
}

/**
 * Fills in a sketch. `turn` is the state's own `turn`. A string or a number is its own notation,
 * and a square or a `{ from, to }` is its own path, written `2,2-3,3`. Once there is an outcome
 * nothing is legal, and `check` need only give reasons: any move that is not listed is refused.
 */
export function makeGame<State, Move>(sketch: GameSketch<State, Move>): Game<State, Move> {
  requireMethods(sketch, 'start', 'legalMoves', 'apply', 'outcome', 'scene');
  const game: Game<State, Move> = {
    turn: turnIn,
    pathOf: (_state, move) => squaresIn(move),
    formatMove: (state, move) =>
      typeof move === 'object' ? formatPath(game.pathOf?.(state, move) ?? []) : String(move),
    parseMove: (state, text) => findMove(game, state, text, sketch.allMoves),
    // A spread alone would lose the methods of a class.
    ...copyOfGame(sketch),
    ...sketch,
    legalMoves: (state) => (sketch.outcome(state) ? [] : sketch.legalMoves(state)),
    outcome(state) {
      const outcome = sketch.outcome(state);
      return outcome && completed(outcome, sketch.players);
    },
    check(state, move) {
      const outcome = game.outcome(state);
      if (outcome) return refuseAsOver(outcome);
      return sketch.check?.(state, move) ?? refuseUnlisted(game, state, move);
    },
  };
  assertGame(game);
  return game;
}

function turnIn(state: unknown): Player {
  return isRecord(state) && typeof state.turn === 'number' ? state.turn : 0;
}

function squaresIn(move: unknown): Position[] {
  if (!isRecord(move)) return [];
  const { row, col, from, to } = move;
  if (typeof row === 'number' && typeof col === 'number') return [at(row, col)];
  return [...squaresIn(from), ...squaresIn(to)];
}

function completed(outcome: Partial<Outcome>, players: readonly string[]): Outcome {
  const { winner } = outcome;
  if (winner !== undefined)
    return { reason: 'won', message: `${players[winner]} wins.`, ...outcome };
  return { reason: 'no-winner', message: players.length > 1 ? 'Drawn.' : 'Lost.', ...outcome };
}

function findMove<State, Move>(
  game: Game<State, Move>,
  state: State,
  text: string,
  allMoves: readonly Move[] = [],
): Move | Refusal {
  const path = parsePath(text) ?? [];
  const known = [...game.legalMoves(state), ...allMoves];
  const notations = known.map((move) => game.formatMove(state, move));
  const typed = path.length > 0 ? formatPath(path) : text.trim().toLowerCase();
  const exact = notations.indexOf(text);
  const move =
    known[exact >= 0 ? exact : notations.findIndex((other) => other.toLowerCase() === typed)];
  if (move !== undefined) return move;
  const outcome = game.outcome(state);
  if (outcome) return refuseAsOver(outcome);
  if (path.length > 0 && game.moveFromPath) return game.moveFromPath(state, path);
  return refuse('bad-notation', `${quote(text)} is not a move here, as ${notations[0]} is.`);
}

function refuseUnlisted<State, Move>(game: Game<State, Move>, state: State, move: Move) {
  const text = game.formatMove(state, move);
  if (game.legalMoves(state).some((legal) => game.formatMove(state, legal) === text))
    return undefined;
  return refuse('illegal-move', `${quote(text)} is not a legal move.`, game.pathOf?.(state, move));
}
