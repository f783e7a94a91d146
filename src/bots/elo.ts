import { badArgument } from '../core/arguments.js';

/** One side's results in a match. */
export interface Tally {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

/** A figure between the ends of its 95% confidence interval. */
export type Interval = readonly [low: number, estimate: number, high: number];

const Z_95 = 1.96;
/** A clean sweep is an infinite difference, which JSON cannot hold. */
const LARGEST_ELO = 1200;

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
 * The share of points won, from 0 to 1, with Wilson's interval, which stays honest near 0 and 1.
 * Draws vary less than wins and losses, so they raise the effective number of games.
 */
export function scoreInterval(tally: Tally): Interval {
  const { wins, draws, losses } = { ...tally };
  const games = wins + draws + losses;
  if (!(games >= 0))
    throw badArgument('A tally has three counts', tally, '{ wins: 6, draws: 1, losses: 3 }');
  if (games === 0) return [0, 0.5, 1];
  const score = (wins + draws / 2) / games;
  const varianceWithoutDraws = score * (1 - score);
  // One game more than were played, so that a few draws in a row do not pass for certainty.
  const variance = varianceWithoutDraws - draws / (4 * (games + 1));
  const effectiveGames = variance > 0 ? (games * varianceWithoutDraws) / variance : games;

  const spread = Z_95 ** 2 / effectiveGames;
  const centre = (score + spread / 2) / (1 + spread);
  const margin = Math.sqrt(spread * (varianceWithoutDraws + spread / 4)) / (1 + spread);
  return [Math.max(0, centre - margin), score, Math.min(1, centre + margin)];
}

/** The rating difference that the results imply, in whole Elo points within ±1200. */
export function eloInterval(tally: Tally): Interval {
  const [low, estimate, high] = scoreInterval(tally);
  return [eloFor(low), eloFor(estimate), eloFor(high)];
}

function eloFor(score: number): number {
  const elo = 400 * Math.log10(score / (1 - score));
  return Math.round(Math.min(LARGEST_ELO, Math.max(-LARGEST_ELO, elo))) + 0;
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
