/** A judge's verdicts as plain data, with moves in notation, so that they can leave a worker. */
import type { Player } from '../core/game/rules.js';
import type { Judge } from './judge.js';

/** The least chances of winning that a big mistake throws away. */
export const BIG_DROP = 0.15;
/** The same for any move that is blamed. */
export const LEAST_DROP = BIG_DROP / 2;

/** All that a reader needs to know of a judge, and of the game that it judges. */
export interface Scale extends Pick<
  Judge,
  'name' | 'unit' | 'bigLoss' | 'decided' | 'caveat' | 'cannotTell'
> {
  /** The side of each player. Partners share one, and that of player 0 is 0. */
  readonly sides: readonly number[];
  /** Two sides, with no luck and no secrets: what a position proves holds for the move to it. */
  readonly isDuel: boolean;
}

/** How hard to look at a move. */
export interface Look {
  /** Level 0 is the usual look, and each level takes about four times as long. */
  readonly level: number;
  /** What came later speaks against the move, so it gets a search of its own in any case. */
  readonly isDoubted?: boolean;
}

/** How good a position is for one side. */
export interface Worth {
  /** No further from 0 than a decided game. */
  readonly value: number;
  /** From 0 to 1, with a draw as half a win. */
  readonly chances: number;
}

/** A move, and its worth to the player who makes it. */
export interface WeighedMove extends Worth {
  readonly move: string;
  /** The moves expected, starting with this one, and the same with their numbers. */
  readonly line: readonly string[];
  readonly numberedLine: string;
  readonly score?: number;
  readonly leave?: string;
}

export interface Opinion {
  /** Best first. If the first is clearly better than `played`, a search of its own bore that out. */
  readonly candidates: readonly WeighedMove[];
  readonly played?: WeighedMove;
  readonly depth: number;
}

/** What is known of one step of a line before it is set beside the others. */
export interface Finding {
  /** Who chose the move. Left out where nobody did, and then nothing is carried across it. */
  readonly mover?: Player;
  readonly isForced?: boolean;
  /** Left out where the move was forced, or could not be judged. */
  readonly opinion?: Opinion;
  /** How far side 0 is ahead afterwards, where that is a fact: by the scores, or at the end. */
  readonly lead?: number;
}

/** A logistic curve, on which a loss of `bigLoss` from a level game is just a big mistake. */
export function chancesAt(lead: number, { bigLoss }: Pick<Scale, 'bigLoss'>): number {
  const oddsAtBigLoss = (0.5 + BIG_DROP) / (0.5 - BIG_DROP);
  return 1 / (1 + oddsAtBigLoss ** (-lead / bigLoss));
}

export function forOtherSide({ value, chances }: Worth): Worth {
  return { value: 0 - value, chances: 1 - chances };
}

export function bestFirst(one: Worth, other: Worth): number {
  return other.chances - one.chances || other.value - one.value;
}

/** How much worse the move played is than the best, in the judge's unit. */
export function lossOf(opinion: Opinion | undefined): number {
  const best = opinion?.candidates[0];
  return best && opinion.played ? Math.max(0, Math.round(best.value - opinion.played.value)) : 0;
}

/** The chances of winning that the move played threw away. */
export function dropOf(opinion: Opinion | undefined): number {
  const best = opinion?.candidates[0];
  const drop = best && opinion.played ? best.chances - opinion.played.chances : 0;
  return Math.max(0, Math.round(1000 * drop) / 1000);
}

export function isBlamed(opinion: Opinion | undefined): boolean {
  return dropOf(opinion) >= LEAST_DROP;
}

/** The opinion with `played` in the place of the move played, ranked again. */
export function withPlayed(opinion: Opinion, played: WeighedMove): Opinion {
  const rivals = opinion.candidates.filter(({ move }) => move !== played.move);
  const candidates = [played, ...rivals].toSorted(bestFirst).slice(0, opinion.candidates.length);
  return { ...opinion, played, candidates };
}
