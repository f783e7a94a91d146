import type { Tally } from './elo.js';

/** Each of the two wrong verdicts comes about this often. */
const ERROR_RATE = 0.05;
const BOUND = Math.log((1 - ERROR_RATE) / ERROR_RATE);

/** Where a sequential test stands. */
export interface SprtStanding {
  /** The log-likelihood ratio, which rises as the results favour the higher rating. */
  readonly llr: number;
  /** The test ends when `llr` reaches this or its negative. */
  readonly bound: number;
  /** `passed` accepts the higher rating, and `failed` the lower. */
  readonly verdict: 'passed' | 'failed' | 'undecided';
}

/**
 * The sequential probability ratio test of whether a side is `high` Elo ahead or only `low`. Unlike
 * an interval, it may be looked at after every game, and the match stopped on its verdict.
 */
export function sprt({ wins, draws, losses }: Tally, low: number, high: number): SprtStanding {
  const games = wins + draws + losses;
  // A win and a loss more than were played, so that a few like results do not pass for certainty.
  const mean = (wins + 1 + draws / 2) / (games + 2);
  const variance = (wins + 1 + draws / 4) / (games + 2) - mean ** 2;
  const [lower, higher] = [scoreFor(low), scoreFor(high)];
  const surplus = wins + draws / 2 - (games * (lower + higher)) / 2;
  const llr = ((higher - lower) * surplus) / variance;
  const verdict = Math.abs(llr) < BOUND ? 'undecided' : llr > 0 ? 'passed' : 'failed';
  return { llr, bound: BOUND, verdict };
}

function scoreFor(elo: number): number {
  return 1 / (1 + 10 ** (-elo / 400));
}
