import { viewToMove, type Bot, type Budget, type Choice } from '../../../bots/bot.js';
import { Random } from '../../../core/game/random.js';
import { isAvoided } from '../lexicon/lexicon.js';
import { checkWords, closed, rulingOn } from '../rules/challenge.js';
import { isPlayedOut } from '../rules/ending.js';
import { requireGame } from '../rules/equipment.js';
import { PASS } from '../rules/turns.js';
import type {
  ChallengeGame,
  ChallengeMove,
  CrosswordGame,
  CrosswordMove,
  CrosswordState,
} from '../types.js';
import { Evaluator, type RankedMove } from './evaluator.js';
import { think } from './sim.js';

/** A beginner picks among this many of the highest scores. */
const BEGINNERS_CHOICE = 150;

interface Decision {
  /** Best first. */
  readonly ranked: readonly RankedMove[];
  readonly depth?: number;
  readonly iterations?: number;
}

type Decide = (
  evaluator: Evaluator,
  view: CrosswordState,
  budget: Budget,
  lines: number,
) => Decision | Promise<Decision>;

/** `greedyBot` for a game with challenges. */
export function greedyBot(game: ChallengeGame): Bot<CrosswordState, ChallengeMove>;
/** Makes the play that scores most, and passes if there is none. */
export function greedyBot(game: CrosswordGame): Bot<CrosswordState, CrosswordMove>;
export function greedyBot(game: CrosswordGame<ChallengeMove>): Bot<CrosswordState, ChallengeMove> {
  return botOf('greedy', game, (evaluator, view, _budget, lines) => ({
    ranked: byScore(evaluator, view, lines),
  }));
}

/** `equityBot` for a game with challenges. */
export function equityBot(game: ChallengeGame): Bot<CrosswordState, ChallengeMove>;
/** Makes the play or the exchange whose score, plus the worth of the tiles kept, is highest. */
export function equityBot(game: CrosswordGame): Bot<CrosswordState, CrosswordMove>;
export function equityBot(game: CrosswordGame<ChallengeMove>): Bot<CrosswordState, ChallengeMove> {
  return botOf('equity', game, (evaluator, view, _budget, lines) => ({
    ranked: evaluator.rank(view, lines),
  }));
}

/** `simBot` for a game with challenges. */
export function simBot(game: ChallengeGame): Bot<CrosswordState, ChallengeMove>;
/** Plays for the best chance of winning, by playouts on random deals, and searches once the bag is empty. */
export function simBot(game: CrosswordGame): Bot<CrosswordState, CrosswordMove>;
export function simBot(game: CrosswordGame<ChallengeMove>): Bot<CrosswordState, ChallengeMove> {
  return botOf('sim', game, (evaluator, view, budget, lines) =>
    think(evaluator, view, { ...budget, lines }),
  );
}

/** Makes a middling play. */
export function noviceBot(game: ChallengeGame): Bot<CrosswordState, ChallengeMove> {
  return botOf('novice', game, (evaluator, view, { seed = 0 }) => ({
    ranked: new Random(seed).shuffled(byScore(evaluator, view, BEGINNERS_CHOICE)).slice(0, 1),
  }));
}

/** The game as the general bots get it, which pick from `legalMoves` and know nothing of words. */
export function withoutAvoidedWords(game: ChallengeGame): ChallengeGame {
  const { equipment } = new Evaluator(game);
  const allowed = { has: (word: string) => !isAvoided(game.lexicon, word) };
  return {
    ...game,
    legalMoves(state) {
      const { board } = equipment.read.state(state);
      return game.legalMoves(state).filter((given) => {
        const move = equipment.read.move(given);
        return move.kind !== 'play' || !checkWords(equipment, allowed, board, move);
      });
    },
  };
}

function byScore(evaluator: Evaluator, view: CrosswordState, count: number): RankedMove[] {
  return evaluator.highestScoring(view, count).map((move) => ({ move, value: move.score }));
}

/** Every bot knows the whole lexicon, so it challenges each phony and nothing else. */
function botOf(
  name: string,
  game: CrosswordGame<ChallengeMove>,
  decide: Decide,
): Bot<CrosswordState, ChallengeMove> {
  requireGame(game, `${name}Bot(crossword({ lexicon }))`);
  const evaluator = new Evaluator(game);
  const { equipment } = evaluator;
  const lineOf = ({ move, value, chances }: Omit<RankedMove, 'move'> & { move: ChallengeMove }) => {
    const written = equipment.write.move(move);
    const line = [written];
    return chances === undefined
      ? { move: written, value, line }
      : { move: written, value, chances, line };
  };
  return {
    name,
    async choose(state, budget = {}): Promise<Choice<ChallengeMove>> {
      const lines = Math.max(1, Math.floor(budget.lines ?? 1));
      const view = equipment.read.state(viewToMove(game, state));
      const { board, lastPlay } = view;
      if (lastPlay && rulingOn(equipment, game, board, lastPlay).kind === 'withdrawal') {
        const challenge = lineOf({ move: { kind: 'challenge' }, value: lastPlay.play.score });
        return { ...challenge, depth: 1, iterations: 1 };
      }
      const {
        ranked,
        depth = 1,
        iterations = 1,
      }: Decision = isPlayedOut(view)
        ? { ranked: [] }
        : await decide(evaluator, closed(view), budget, lines);
      const choice = Object.assign(lineOf(ranked[0] ?? { move: PASS, value: 0 }), {
        depth,
        iterations,
      });
      if (budget.lines === undefined || ranked.length === 0) return choice;
      return { ...choice, lines: ranked.slice(0, lines).map(lineOf) };
    },
  };
}
