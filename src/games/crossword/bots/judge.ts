import type { Candidate, Judge } from '../../../records/judge.js';
import { closed } from '../rules/challenge.js';
import { isPlayedOut } from '../rules/ending.js';
import { keptAfter, leadOf, PASS, scoreOf, withScore, type ScoredMove } from '../rules/turns.js';
import type { ChallengeGame, ChallengeMove, CrosswordState } from '../types.js';
import { byScore } from './bots.js';
import type { Verdict } from './effort.js';
import { Evaluator, type RankedMove } from './evaluator.js';
import { think } from './sim.js';

const BIG_LOSS = 20;
const PLAYOUTS = 150;

/** What a record adds to a state, which a live game has no need of. */
export interface Hindsight {
  /** How much of the rack is known. What was kept from a part is not, so only scores compare. */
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
    unit: 'points',
    bigLoss: BIG_LOSS,
    effort: (level) => ({ iterations: PLAYOUTS * 4 ** level }),
    lead: ({ scores }) => leadOf(scores, 0),
    async weigh(state, played, budget) {
      const { rack = 'whole', isWithdrawn } = hindsightOn(state) ?? {};
      if (rack === 'none' || played?.kind === 'challenge' || isPlayedOut(state)) return undefined;
      const view = closed(equipment.read.state(game.view?.(state, state.turn) ?? state));
      const made = played && withScore(equipment, view, equipment.read.move(played));
      const rival = isWithdrawn ? PASS : made;
      const { ranked, rivalValue, depth } =
        rack === 'whole'
          ? await think(evaluator, view, budget, rival)
          : byScoreAlone(evaluator, view, budget.lines ?? 1, rival);

      const candidateOf = ({ move, value }: RankedMove): Candidate<ChallengeMove> => ({
        move: equipment.write.move(move),
        value: Math.round(10 * value) / 10,
        score: scoreOf(move),
        ...(rack === 'whole' && { leave: equipment.alphabet.write(keptAfter(view, move)) }),
      });
      const candidates = ranked.slice(0, budget.lines ?? 1).map(candidateOf);
      if (!rival || !played || rivalValue === undefined) return { candidates, depth };
      return {
        candidates,
        depth,
        played: { ...candidateOf({ move: rival, value: rivalValue }), move: played },
      };
    },
  };
}

/** Only a higher score shows a better play, and nothing shows that an exchange was wrong. */
function byScoreAlone(
  evaluator: Evaluator,
  view: CrosswordState,
  count: number,
  rival: ScoredMove = PASS,
): Verdict {
  const rivalValue = scoreOf(rival);
  const higher =
    rival.kind === 'exchange'
      ? []
      : byScore(evaluator, view, count).filter(({ value }) => value > rivalValue);
  return { ranked: [...higher, { move: rival, value: rivalValue }], rivalValue, depth: 1 };
}
