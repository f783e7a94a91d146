import type { Random } from '../../../core/game/random.js';
import { formatMove } from '../notation.js';
import { dealHidden } from '../rules/secrets.js';
import { isOver } from '../rules/ending.js';
import { leadIn, scoreOf, type ScoredMove } from '../rules/turns.js';
import { RACK_SIZE, type CrosswordState } from '../types.js';
import { chancesIn } from './chances.js';
import type { Effort, Verdict } from './effort.js';
import type { Evaluator, RankedMove } from './evaluator.js';

const CANDIDATES = 10;
const MOST_DEALS = 1000;
/**
 * Equity is trusted as much as this many deals, so that a few lucky ones cannot overrule it, and is
 * off by about this many points. It knows nothing of going out, so near the end it counts for less.
 */
const EARLY = { weight: 30, error: 5 };
const LATE = { weight: 6, error: 15 };
/** A move is dropped once it is this many standard errors behind the leader. */
const DROP_MARGIN = 2;
/** What a point is worth beside the chances of winning, so that a decided game is still played well. */
const WORTH_OF_A_POINT = 0.0002;

/** What a move led to: the mover's lead in points, and chances of winning. */
interface Result {
  readonly points: number;
  readonly chances: number;
}

/** A move on trial against the favourite, which is the move with the highest equity. */
class Candidate {
  readonly move: ScoredMove;
  /** What its equity promises. */
  readonly promise: Result;
  readonly #trust: typeof EARLY;
  /** By how much an error in its equity would change its chances. */
  readonly #error: number;
  #deals = 0;
  /** The sums, over the deals, of how much better it did than it promised, luck aside. */
  #morePoints = 0;
  #moreChances = 0;

  constructor(evaluator: Evaluator, view: CrosswordState, { move, value }: RankedMove) {
    const after = evaluator.apply(view, move);
    const chancesWith = (gain: number) =>
      chancesIn(after, view.turn, leadIn(view, view.turn) + gain);
    this.move = move;
    this.promise = { points: value, chances: chancesWith(value) };
    this.#trust = isNearTheEnd(view) ? LATE : EARLY;
    const { error } = this.#trust;
    this.#error = chancesWith(value + error) - this.promise.chances + error * WORTH_OF_A_POINT;
  }

  get value(): number {
    return this.promise.points + this.#morePoints / (this.#deals + this.#trust.weight);
  }

  get chances(): number {
    return this.promise.chances + this.#moreChances / (this.#deals + this.#trust.weight);
  }

  get worth(): number {
    return this.chances + WORTH_OF_A_POINT * this.value;
  }

  get highestLikelyWorth(): number {
    const { weight } = this.#trust;
    return this.worth + DROP_MARGIN * this.#error * Math.sqrt(weight / (this.#deals + weight));
  }

  surpriseAt({ points, chances }: Result): Result {
    return { points: points - this.promise.points, chances: chances - this.promise.chances };
  }

  record(result: Result, luck: Result): void {
    const { points, chances } = this.surpriseAt(result);
    this.#deals++;
    this.#morePoints += points - luck.points;
    this.#moreChances += chances - luck.chances;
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
  const [favourite = new Candidate(evaluator, view, evaluator.best(view))] = candidates;
  let challengers = plies > 1 ? candidates.slice(1) : [];
  let [deals, commonLuck] = [0, 0];

  for (; deals < MOST_DEALS; deals++) {
    const toBeat = Math.max(favourite.worth, ...challengers.map(({ worth }) => worth));
    challengers = challengers.filter((one) => one === given || one.highestLikelyWorth >= toBeat);
    if (challengers.length === 0 || !(await effort.spend())) break;
    const deal = dealHidden(evaluator.equipment, view, random);
    const luck = favourite.surpriseAt(playOut(evaluator, deal, favourite.move, plies));
    commonLuck += luck.chances;
    for (const challenger of challengers) {
      if (await effort.spend())
        challenger.record(playOut(evaluator, deal, challenger.move, plies), luck);
    }
  }
  // What the favourite's playouts showed of the position holds for every move.
  const shift = commonLuck / (deals + LATE.weight);
  const rated = ({ move, value, chances }: Candidate): RankedMove => ({
    move,
    value,
    chances: Math.max(0, Math.min(1, chances + shift)),
  });
  const ranked = candidates.toSorted((first, second) => second.worth - first.worth).map(rated);
  return { ranked, depth: plies, rival: given && rated(given) };
}

/** The moves with the highest equity, and the rival even if it is not among them. */
function candidatesFor(evaluator: Evaluator, view: CrosswordState, rival: ScoredMove | undefined) {
  const candidateOf = (ranked: RankedMove) => new Candidate(evaluator, view, ranked);
  const candidates = evaluator.rank(view, CANDIDATES).map(candidateOf);
  if (!rival) return { candidates };
  const nameOf = (move: ScoredMove) => formatMove(evaluator.equipment, view.board, move);
  const found = candidates.find(({ move }) => nameOf(move) === nameOf(rival));
  const given = found ?? candidateOf({ move: rival, value: evaluator.equityOf(view, rival) });
  return { candidates: found ? candidates : [...candidates, given], given };
}

/** There, who goes out matters more than what is kept, so playouts run to the end. */
function isNearTheEnd({ bag }: CrosswordState): boolean {
  return bag.length <= RACK_SIZE;
}

/** How the mover stands after all play by equity, counting what each last kept. */
function playOut(
  evaluator: Evaluator,
  deal: CrosswordState,
  first: ScoredMove,
  plies: number,
): Result {
  const lastPly = isNearTheEnd(deal) ? Infinity : plies;
  const keptWorth = deal.racks.map(() => 0);
  keptWorth[deal.turn] = evaluator.equityOf(deal, first) - scoreOf(first);
  let state = evaluator.apply(deal, first);
  for (let ply = 1; (ply < lastPly || state.bag === '') && !isOver(state); ply++) {
    const { move, value } = evaluator.best(state);
    keptWorth[state.turn] = value - scoreOf(move);
    state = evaluator.apply(state, move);
  }
  const scores = state.scores.map((score, player) => score + (keptWorth[player] ?? 0));
  const points = leadIn(isOver(state) ? state : { scores, left: state.left }, deal.turn);
  return { points, chances: chancesIn(state, deal.turn, points) };
}
