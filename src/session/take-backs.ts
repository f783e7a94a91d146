/** Which moves can be taken back without leaving anyone the wiser. */
import type { Match, Ply } from '../core/game/match.js';
import { Random } from '../core/game/random.js';
import { refuse, type Refusal } from '../core/game/refusal.js';
import { dueIn, type Game } from '../core/game/rules.js';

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

/**
 * Whether a move shows any player something that was hidden from them. It does if it would have
 * looked otherwise, or been illegal, had the secrets been other than they are.
 */
export function reveals<State, Move>(game: Game<State, Move>, before: State, move: Move): boolean {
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

export function hasRevealed<State, Move>(game: Game<State, Move>, ply: Ply<State, Move>): boolean {
  const verdict = verdicts.get(ply) ?? reveals(game, ply.before, ply.move);
  verdicts.set(ply, verdict);
  return verdict;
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
