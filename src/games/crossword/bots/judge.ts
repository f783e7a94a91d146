import type { Candidate, Judge } from '../../../records/judge.js';
import { closed } from '../rules/challenge.js';
import { isPlayedOut } from '../rules/ending.js';
import { keptAfter, leadIn, PASS, scoreOf, withScore } from '../rules/turns.js';
import type { ChallengeGame, ChallengeMove, CrosswordState } from '../types.js';
import { Evaluator, type RankedMove } from './evaluator.js';
import { think } from './sim.js';

const BIG_LOSS = 20;
const PLAYOUTS = 150;

/** What a record adds to a state, which a live game has no need of. */
export interface Hindsight {
  /** How much of the rack is known. A move is judged only if all of it is. */
  readonly rack: 'whole' | 'part' | 'none';
  /** The play made from it was challenged off, so it was as good as a pass. */
  readonly isWithdrawn?: boolean;
}

/** Weighs moves as `sim` does, in points. */
export function crosswordJudge(
  game: ChallengeGame,
  hindsightOn: (state: CrosswordState) => Hindsight | undefined = () => undefined,
): Judge<CrosswordState, ChallengeMove> {
  const evaluator = new Evaluator(game);
  const { equipment } = evaluator;
  return {
    name: 'the built-in crossword bot',
    unit: 'points',
    bigLoss: BIG_LOSS,
    effort: (level) => ({ iterations: PLAYOUTS * 4 ** level }),
    lead: (state) => leadIn(state, 0),
    async weigh(state, played, budget) {
      const { rack = 'whole', isWithdrawn } = hindsightOn(state) ?? {};
      if (rack !== 'whole' || played?.kind === 'challenge' || isPlayedOut(state)) return undefined;
      const view = closed(equipment.read.state(game.view?.(state, state.turn) ?? state));
      const made = played && withScore(equipment, view, equipment.read.move(played));
      const rival = isWithdrawn ? PASS : made;
      const { ranked, depth, ...verdict } = await think(evaluator, view, budget, rival);

      const candidateOf = ({ move, value, chances }: RankedMove): Candidate<ChallengeMove> => ({
        move: equipment.write.move(move),
        value: Math.round(10 * value) / 10,
        chances,
        score: scoreOf(move),
        leave: equipment.alphabet.write(keptAfter(view, move)),
      });
      const candidates = ranked.slice(0, budget.lines ?? 1).map(candidateOf);
      if (!played || !verdict.rival) return { candidates, depth };
      return {
        candidates,
        depth,
        played: { ...candidateOf(verdict.rival), move: played },
      };
    },
  };
}
