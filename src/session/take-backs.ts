/** Which moves can be taken back without leaving anyone the wiser. */
import { sameData } from '../core/json.js';
import type { Match } from '../core/game/match.js';
import { Random } from '../core/game/random.js';
import { refuse, type Refusal } from '../core/game/refusal.js';
import { dueIn, type Game, type Player } from '../core/game/rules.js';
import type { Step } from './turns.js';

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
  people: readonly Player[],
): Refusal | undefined {
  if (from < 0) return refuse('nothing-to-undo', 'There is no move of yours to take back.');
  if (!game.view) return undefined;
  if (game.outcome(match.state)) {
    return refuse('secret-shown', 'The end of the game has shown every secret, so it stands.');
  }
  // A person may agree to having shown a hand. A bot's is dealt again, which `resample` can do only
  // by dealing every hand but one.
  const isMended = ({ before }: Step<State, Move>) =>
    game.reshuffle !== undefined && (people.length < 2 || people.includes(game.turn(before)));
  if (match.history.slice(from).every((ply) => isMended(ply) || !reveals(game, ply))) {
    return undefined;
  }
  return refuse('secret-shown', 'Something hidden has been shown since, so the move stands.');
}

/**
 * Whether a move shows any player something that was hidden from them. It does if it would have
 * looked otherwise, or been illegal, had the secrets been other than they are.
 */
export function reveals<State, Move>(game: Game<State, Move>, step: Step<State, Move>): boolean {
  const verdict = verdicts.get(step) ?? looksOtherwiseInAGuess(game, step);
  verdicts.set(step, verdict);
  return verdict;
}

function looksOtherwiseInAGuess<State, Move>(
  game: Game<State, Move>,
  { before, move, after, rolls = [] }: Step<State, Move>,
): boolean {
  if (!game.view || !game.resample) return false;
  const [view, resample] = [game.view.bind(game), game.resample.bind(game)];
  const mover = game.turn(before);
  const isHidden = game.publicText
    ? game.publicText(before, move) !== game.formatMove(before, move)
    : dueIn(game, before).length > 1;
  // A fixed seed, so that a stored take-back gets the same answer when it is replayed.
  const random = new Random(0);
  return game.players.some((_, viewer) => {
    const [known, seen] = [view(before, viewer), view(after, viewer)];
    const looksOtherwise = (guess: State) => {
      if (game.check(guess, move)) return viewer === mover || !isHidden;
      let state = game.apply(guess, move);
      // Chance may pick among secrets, as when it takes a card from a hand.
      for (const { text } of rolls) {
        const same = game
          .chances?.(state)
          ?.find((one) => game.formatMove(state, one.move) === text);
        if (!same) return true;
        state = game.apply(state, same.move);
      }
      return !sameData(view(state, viewer), seen);
    };
    for (let left = isHidden ? GUESSES_FOR_HIDDEN_MOVE : GUESSES; left > 0; left--) {
      if (looksOtherwise(resample(known, viewer, random))) return true;
    }
    return false;
  });
}
