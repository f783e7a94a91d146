/** What must hold of the members that a game may leave out. */
import { isRecord } from '../core/json.js';
import { isInside, type Size } from '../core/board/position.js';
import { copyOfGame } from '../core/game/guard.js';
import { perft } from '../core/game/perft.js';
import type { Game } from '../core/game/rules.js';
import { demand, isText, type Subject } from './laws.js';
import { snapshot } from './snapshot.js';

const SAMPLE = 24;
const DEEPEST_COUNT = 6;
/** Halves and tenths of points may not add up exactly. */
const ROUNDING = 1e-6;

export function movesCanBeShown<State, Move>({
  game,
  state,
  legal,
  random,
}: Subject<State, Move>): void {
  const size = game.scene(state);
  for (const [text, move] of random.shuffled(legal).slice(0, SAMPLE)) {
    moveCanBeShown(game, state, size, [text, move]);
    demand(
      !game.labelOf || isText(game.labelOf(state, move)),
      () => `labelOf() gives no text for ${text}.`,
    );
  }
}

function moveCanBeShown<State, Move>(
  game: Game<State, Move>,
  state: State,
  size: Size,
  [text, move]: readonly [string, Move],
): void {
  const path: unknown = game.pathOf ? game.pathOf(state, move) : [];
  demand(Array.isArray(path), () => `pathOf() gives no list of squares for ${text}.`);
  const isOnBoard = (square: unknown) =>
    isRecord(square) &&
    typeof square.row === 'number' &&
    typeof square.col === 'number' &&
    isInside(size, { row: square.row, col: square.col });
  demand(
    path.every(isOnBoard),
    () => `pathOf() leaves the board for ${text}: ${JSON.stringify(path)}.`,
  );
  demand(
    !game.publicText || isText(game.publicText(state, move)),
    () => `publicText() gives no text for ${text}.`,
  );
  if (!game.describeMove) return;
  const description: unknown = game.describeMove(state, move);
  const message = isRecord(description) ? description.message : undefined;
  demand(
    isText(message) || (message === '' && game.chances?.(game.apply(state, move)) !== undefined),
    () => `describeMove() gives no { message } for ${text}.`,
  );
}

export function buttonsAreLegal<State, Move>({ game, state, legal }: Subject<State, Move>): void {
  if (game.outcome(state)) return;
  for (const move of game.buttonMoves?.(state) ?? []) {
    const text = game.formatMove(state, move);
    demand(legal.has(text), () => `buttonMoves() offers ${text}, but legalMoves() lacks it.`);
  }
}

export function tallyAddsUp<State, Move>({ game, state }: Subject<State, Move>): void {
  const { scores, tally } = game.outcome(state) ?? {};
  if (!tally) return;
  const isForEach = (figures?: readonly number[]) =>
    figures?.length === game.players.length && figures.every(Number.isFinite);
  demand(isForEach(scores), () => 'An outcome with a tally needs a score for each player.');
  for (const { label, points } of tally) {
    demand(
      isText(label) && isForEach(points),
      () => 'Each row of a tally needs a label, and points for each player.',
    );
  }
  for (const [player, score] of scores?.entries() ?? []) {
    const sum = tally.reduce((total, { points }) => total + (points[player] ?? 0), 0);
    demand(
      Math.abs(sum - score) < ROUNDING,
      () => `The tally of ${game.players[player]} adds up to ${sum}, but the score is ${score}.`,
    );
  }
}

/** Goes deeper for as long as the plain count has fewer than `most` states to expand. */
export function leavesAreCounted<State, Move>(
  { game, state }: Subject<State, Move>,
  most: number,
): void {
  if (!game.countLeaves) return;
  let metDraw = false;
  const legalMoves = (at: State) => {
    const moves = game.legalMoves(at);
    metDraw ||= moves.length === 0 && game.outcome(at)?.winner === undefined;
    return moves;
  };
  const plain = { ...copyOfGame(game), legalMoves, countLeaves: undefined };
  for (
    let depth = 1, expected = 1;
    depth <= DEEPEST_COUNT && expected > 0 && expected < most;
    depth++
  ) {
    expected = perft(plain, state, depth);
    const counted = game.countLeaves(state, depth);
    // Published counts play on through draws by repetition or by a count of moves.
    demand(
      counted === expected || (metDraw && counted > expected),
      () =>
        `countLeaves() gives ${counted} at depth ${depth}, but legalMoves() leads to ${expected}.`,
    );
  }
}

/** For a state that waits for a die. `Match` has seen to the weights, in rolling it. */
export function chancesAreSound<State, Move>(
  game: Game<State, Move>,
  state: State,
  size: Size,
): void {
  const chances = game.chances?.(state) ?? [];
  demand(
    snapshot(game.chances?.(state)) === snapshot(chances),
    () =>
      'chances() gave two answers for one state. It lists every result, and the match picks one.',
  );
  const before = snapshot(state);
  const texts = new Set<string>();
  for (const { move } of chances.slice(0, SAMPLE * SAMPLE)) {
    const text = game.formatMove(state, move);
    demand(isText(text), () => 'formatMove() gives no text for a result of chances().');
    demand(
      !texts.has(text),
      () => `Two results of chances() are both written ${text}. List it once, with both weights.`,
    );
    texts.add(text);
    moveCanBeShown(game, state, size, [text, move]);
    const after = snapshot(game.apply(state, move));
    demand(snapshot(state) === before, () => `apply() changed its input to play the roll ${text}.`);
    demand(
      snapshot(game.apply(state, move)) === after,
      () => `apply() gave two results for the roll ${text}.`,
    );
  }
}
