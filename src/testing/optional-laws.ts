/** What must hold of the members that a game may leave out. */
import { isPosition, type Position } from '../core/board/position.js';
import type { AnyGame } from '../core/game/definition.js';
import { dueIn } from '../core/game/rules.js';
import { isRecord } from '../core/json.js';
import type { SquareMap } from '../core/board/scene-parts.js';
import { copyOfGame } from '../core/game/guard.js';
import { perft } from '../core/game/perft.js';
import {
  afterMove,
  afterRolls,
  demand,
  isText,
  listSteps,
  placesOf,
  sampleOf,
  type Subject,
} from './laws.js';
import { snapshot } from './snapshot.js';

const MOST_CHANCES = 576;
const DEEPEST_COUNT = 6;
/** Halves and tenths of points may not add up exactly. */
const ROUNDING = 1e-6;

export function movesCanBeShown({ game, state, legal, random }: Subject): void {
  const places = placesOf(game.scene(state, game.turn(state)));
  for (const [text, move] of sampleOf([...legal, ...listSteps(game, state)], random)) {
    moveCanBeShown(game, state, places, [text, move]);
    demand(
      !game.labelOf || isText(game.labelOf(state, move)),
      () => `labelOf() gives no text for ${text}.`,
    );
  }
}

function moveCanBeShown(
  game: AnyGame,
  state: unknown,
  places: SquareMap<Position>,
  [text, move]: readonly [string, unknown],
): void {
  const path = game.pathOf ? game.pathOf(state, move) : [];
  const list: unknown = path;
  demand(Array.isArray(list), () => `pathOf() gives no list of squares for ${text}.`);
  demand(
    path.every((square) => isPosition(square) && places.has(square)),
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

export function buttonsAreLegal({ game, state, legal }: Subject): void {
  if (game.outcome(state)) return;
  for (const move of game.buttonMoves?.(state) ?? []) {
    const text = game.formatMove(state, move);
    demand(legal.has(text), () => `buttonMoves() offers ${text}, but legalMoves() lacks it.`);
  }
}

export function featuresAreSmallNumbers({ game, state }: Subject, start: unknown): void {
  if (!game.features) return;
  const features = Array.from(game.features(state));
  demand(
    features.length === game.features(start).length,
    () => 'features() gives lists of different lengths.',
  );
  const odd = features.find((value) => !Number.isInteger(value) || value < 0);
  demand(odd === undefined, () => `features() gives ${odd}, which is no whole number from 0 up.`);
}

export function leaversAreSkipped({ game, state, random }: Subject): void {
  if (!game.leave || game.players.length < 3 || game.outcome(state)) return;
  const leaver = random.below(game.players.length);
  let rest = afterRolls(game, game.leave(state, leaver), random);
  for (let plies = 0; plies < 2 * game.players.length && !game.outcome(rest); plies++) {
    demand(
      !dueIn(game, rest).includes(leaver),
      () => `${game.players[leaver]} is to move again after leave().`,
    );
    rest = afterMove(game, rest, random.pick(game.legalMoves(rest)), random);
  }
}

export function tallyAddsUp({ game, state }: Subject): void {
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
export function leavesAreCounted({ game, state }: Subject, most: number): void {
  if (!game.countLeaves) return;
  let metDraw = false;
  const legalMoves = (at: unknown) => {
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
export function chancesAreSound(game: AnyGame, state: unknown, places: SquareMap<Position>): void {
  const chances = game.chances?.(state) ?? [];
  demand(
    snapshot(game.chances?.(state)) === snapshot(chances),
    () =>
      'chances() gave two answers for one state. It lists every result, and the match picks one.',
  );
  const before = snapshot(state);
  const texts = new Set<string>();
  for (const { move } of chances.slice(0, MOST_CHANCES)) {
    const text = game.formatMove(state, move);
    demand(isText(text), () => 'formatMove() gives no text for a result of chances().');
    demand(
      !texts.has(text),
      () => `Two results of chances() are both written ${text}. List it once, with both weights.`,
    );
    texts.add(text);
    moveCanBeShown(game, state, places, [text, move]);
    const after = snapshot(game.apply(state, move));
    demand(snapshot(state) === before, () => `apply() changed its input to play the roll ${text}.`);
    demand(
      snapshot(game.apply(state, move)) === after,
      () => `apply() gave two results for the roll ${text}.`,
    );
  }
}
