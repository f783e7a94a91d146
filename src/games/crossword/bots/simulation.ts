import type { Random } from '../../../core/game/random.js';
import { formatMove } from '../notation.js';
import { dealHidden } from '../rules/secrets.js';
import { RACK_SIZE } from '../rules/standard.js';
import { isOver } from '../rules/ending.js';
import { leadIn, scoreOf, type ScoredMove } from '../rules/turns.js';
import type { CrosswordState } from '../types.js';
import type { Effort, Verdict } from './effort.js';
import type { Evaluator, RankedMove } from './evaluator.js';

const CANDIDATES = 10;
const MOST_DEALS = 1000;
/** About how far equity is from the truth about two moves, in points. */
const EQUITY_ERROR = 5;
/** Equity is trusted as much as this many deals, so that a few lucky ones cannot overrule it. */
const EQUITY_WEIGHT = 30;
/** A move is dropped once it is this many standard errors behind the leader. */
const DROP_MARGIN = 2;

/** A move on trial against the favourite, which is the move with the highest equity. */
class Candidate {
  readonly move: ScoredMove;
  readonly equity: number;
  #deals = 0;
  /** The sum, over the deals, of how much better it did than its equity promised. */
  #surprise = 0;

  constructor({ move, value }: RankedMove) {
    this.move = move;
    this.equity = value;
  }

  get value(): number {
    return this.equity + this.#surprise / (this.#deals + EQUITY_WEIGHT);
  }

  get highestLikelyValue(): number {
    const error = EQUITY_ERROR * Math.sqrt(EQUITY_WEIGHT / (this.#deals + EQUITY_WEIGHT));
    return this.value + DROP_MARGIN * error;
  }

  record(surprise: number): void {
    this.#deals++;
    this.#surprise += surprise;
  }
}

export interface SimulationOptions {
  /** How many turns to play out, the candidate's own included. */
  readonly plies: number;
  readonly random: Random;
  readonly effort: Effort;
  readonly rival?: ScoredMove;
}

/** Plays out the leading moves on the same random deals, so that luck mostly cancels. */
export async function simulate(
  evaluator: Evaluator,
  view: CrosswordState,
  { plies, random, effort, rival }: SimulationOptions,
): Promise<Verdict> {
  const { candidates, given } = candidatesFor(evaluator, view, rival);
  const [favourite = new Candidate(evaluator.best(view))] = candidates;
  let challengers = plies > 1 ? candidates.slice(1) : [];

  const leader = () =>
    challengers.reduce((best, other) => (other.value > best.value ? other : best), favourite);
  const surpriseIn = (deal: CrosswordState, { move, equity }: Candidate) =>
    playOut(evaluator, deal, move, plies) - equity;

  for (let deals = 0; deals < MOST_DEALS; deals++) {
    const toBeat = leader().value;
    challengers = challengers.filter((one) => one === given || one.highestLikelyValue >= toBeat);
    if (challengers.length === 0 || !(await effort.spend())) break;
    const deal = dealHidden(evaluator.equipment, view, random);
    const luck = surpriseIn(deal, favourite);
    for (const challenger of challengers) {
      if (await effort.spend()) challenger.record(surpriseIn(deal, challenger) - luck);
    }
  }
  const ranked = candidates
    .map(({ move, value }) => ({ move, value }))
    .toSorted((first, second) => second.value - first.value);
  return { ranked, depth: plies, rivalValue: given?.value };
}

/** The moves with the highest equity, and the rival even if it is not among them. */
function candidatesFor(evaluator: Evaluator, view: CrosswordState, rival: ScoredMove | undefined) {
  const candidates = evaluator.rank(view, CANDIDATES).map((ranked) => new Candidate(ranked));
  if (!rival) return { candidates };
  const nameOf = (move: ScoredMove) => formatMove(evaluator.equipment, view.board, move);
  const found = candidates.find(({ move }) => nameOf(move) === nameOf(rival));
  const given = found ?? new Candidate({ move: rival, value: evaluator.equityOf(view, rival) });
  return { candidates: found ? candidates : [...candidates, given], given };
}

/** The mover's lead after all play by equity, counting what each last kept. */
function playOut(
  evaluator: Evaluator,
  deal: CrosswordState,
  first: ScoredMove,
  plies: number,
): number {
  // Near the end, who goes out matters more than what is kept.
  const lastPly = deal.bag.length <= RACK_SIZE ? Infinity : plies;
  const keptWorth = deal.racks.map(() => 0);
  keptWorth[deal.turn] = evaluator.equityOf(deal, first) - scoreOf(first);
  let state = evaluator.apply(deal, first);
  for (let ply = 1; ply < lastPly && !isOver(state); ply++) {
    const { move, value } = evaluator.best(state);
    keptWorth[state.turn] = value - scoreOf(move);
    state = evaluator.apply(state, move);
  }
  if (isOver(state)) return leadIn(state, deal.turn);
  const prospects = state.scores.map((score, player) => score + (keptWorth[player] ?? 0));
  return leadIn({ ...state, scores: prospects }, deal.turn);
}
