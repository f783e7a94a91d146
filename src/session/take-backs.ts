/** Which moves can be taken back without leaving anyone the wiser. */
import type { Match, Ply } from '../core/game/match.js';
import { Random } from '../core/game/random.js';
import { isRefusal, refuse, type Refusal } from '../core/game/refusal.js';
import { actingAs, dueIn, type Game, type Player } from '../core/game/rules.js';
import { opensRound } from './turns.js';

/** Enough to notice a miss in Battleship when one square in thirty holds a ship. */
const GUESSES = 400;
/** Others see nothing of a hidden move, so it has less to give away. */
const GUESSES_FOR_HIDDEN_MOVE = 24;

const verdicts = new WeakMap<object, boolean>();

/** Why the plies from index `from` on must stand, if they must. */
export function refuseTakeBack<State, Move>(
  game: Game<State, Move>,
  match: Match<State, Move>,
  from: number,
): Refusal | undefined {
  if (from < 0) return refuse('nothing-to-undo', 'There is no move of yours to take back.');
  if (!game.view) return undefined;
  if (game.outcome(match.state)) {
    return refuse('secret-shown', 'The end of the game has shown every secret, so it stands.');
  }
  if (game.reshuffle || !match.history.slice(from).some((ply) => hasRevealed(game, ply))) {
    return undefined;
  }
  return refuse('secret-shown', 'Something hidden has been shown since, so the move stands.');
}

/** The index of the step that `player`, who is due, may take back without asking, or -1. */
export function lastOpenStep<State, Move>(
  game: Game<State, Move>,
  { history }: Match<State, Move>,
  player: Player,
): number {
  // Where one may bluff, a challenge tells whether a word is good, and no state shows that.
  if (game.players.length === 1 || game.allowsBluffs) return -1;
  for (let index = history.length - 1; ; index--) {
    const ply = history[index];
    if (!ply || ply.rolls || opensRound(game, ply)) return -1;
    if (!dueIn(game, ply.before).includes(player) || hasRevealed(game, ply)) return -1;
    if (game.turn(ply.before) === player) {
      return othersStayLegal(game, ply.before, history.slice(index + 1)) ? index : -1;
    }
    // With no secrets, another who was due has moved in answer to the step.
    if (!game.view) return -1;
  }
}

/** Whether a step is legal, ends the turn but not the game, and gives nothing away. */
export function needsConfirming<State, Move>(
  game: Game<State, Move>,
  state: State,
  step: Move,
): boolean {
  if (game.check(state, step)) return false;
  const after = game.apply(state, step);
  if (game.chances?.(after)) return !reveals(game, state, step);
  if (game.outcome(after) || dueIn(game, after).includes(game.turn(state))) return false;
  return !reveals(game, state, step);
}

/**
 * Whether a move shows any player something that was hidden from them. It does if it would have
 * looked otherwise, or been illegal, had the secrets been other than they are.
 */
function reveals<State, Move>(game: Game<State, Move>, before: State, move: Move): boolean {
  if (!game.view || !game.resample) return false;
  const [view, resample] = [game.view.bind(game), game.resample.bind(game)];
  const mover = game.turn(before);
  const text = game.formatMove(before, move);
  const isHidden = game.publicText
    ? game.publicText(before, move) !== text
    : dueIn(game, before).length > 1;
  const after = game.apply(before, move);
  // A fixed seed, so that a stored take-back gets the same answer when it is replayed.
  const random = new Random(0);
  return game.players.some((_, viewer) => {
    const [known, seen] = [view(before, viewer), view(after, viewer)];
    for (let left = isHidden ? GUESSES_FOR_HIDDEN_MOVE : GUESSES; left > 0; left--) {
      const guess = resample(known, viewer, random);
      if (!game.check(guess, move)) {
        if (!sameData(view(game.apply(guess, move), viewer), seen)) return true;
      } else if (viewer === mover || !isHidden) return true;
    }
    return false;
  });
}

function hasRevealed<State, Move>(game: Game<State, Move>, ply: Ply<State, Move>): boolean {
  const verdict = verdicts.get(ply) ?? reveals(game, ply.before, ply.move);
  verdicts.set(ply, verdict);
  return verdict;
}

function othersStayLegal<State, Move>(
  game: Game<State, Move>,
  start: State,
  plies: readonly Ply<State, Move>[],
): boolean {
  let state = start;
  return plies.every(({ before, text }) => {
    const acting = actingAs(game, state, game.turn(before));
    const move = game.parseMove(acting, text);
    if (isRefusal(move) || game.check(acting, move)) return false;
    state = game.apply(acting, move);
    return true;
  });
}

/** Equality of anything that can be sent to a worker, as states can. */
function sameData(first: unknown, second: unknown): boolean {
  if (Object.is(first, second)) return true;
  if (typeof first !== 'object' || typeof second !== 'object' || !first || !second) return false;
  if (isCollection(first) && isCollection(second)) return sameData([...first], [...second]);
  return Object.keys({ ...first, ...second }).every((key) =>
    sameData(Reflect.get(first, key), Reflect.get(second, key)),
  );
}

function isCollection(value: object): value is Iterable<unknown> {
  return value instanceof Map || value instanceof Set;
}
