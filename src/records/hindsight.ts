/** Turns opinions of single positions into the story of a game. */
import type { Player } from '../core/game/rules.js';
import type { Opinion, Scale, WeighedMove } from './opinion.js';

/** What is known of one step of a line before it is set beside the others. */
export interface Finding {
  /** Who chose the move. Left out where nobody did, and then nothing is carried across it. */
  readonly mover?: Player;
  /** Left out where the move was forced, or could not be judged. */
  readonly opinion?: Opinion;
  /** How far player 0 is ahead afterwards, where that is a fact: by the scores, or at the end. */
  readonly lead?: number;
}

export interface Assessment {
  /** With the move played valued by what came of it, and ranked again. */
  readonly opinion?: Opinion;
  /** How much worse the move played is than the best. Never negative. */
  readonly loss: number;
  /** How far player 0 is ahead after it. */
  readonly advantage: number;
  readonly isBigMistake: boolean;
  readonly isTurningPoint: boolean;
}

export interface Circumstances extends Scale {
  /** Two players, with no luck and no secrets: what a position proves holds for the move to it. */
  readonly isDuel: boolean;
}

export function assess(
  findings: readonly Finding[],
  circumstances: Circumstances,
  winner?: Player | 'draw',
): Assessment[] {
  const revised = circumstances.isDuel ? withHindsight(findings) : findings;
  let advantage = 0;
  const assessments = revised.map(({ mover, opinion, lead }) => {
    const ownValue = mover === 0 ? opinion?.played?.value : undefined;
    advantage = Math.round(lead ?? ownValue ?? advantage) + 0;
    const loss = lossOf(opinion);
    const isBigMistake = loss >= circumstances.bigLoss;
    return { opinion, loss, advantage, isBigMistake, isTurningPoint: false };
  });
  const turningPoint = assessments[turningPointOf(assessments, findings, circumstances, winner)];
  if (turningPoint) turningPoint.isTurningPoint = true;
  return assessments;
}

export function lossOf(opinion: Opinion | undefined): number {
  const best = opinion?.candidates[0];
  return best && opinion.played ? Math.max(0, Math.round(best.value - opinion.played.value)) : 0;
}

/** Goes from the end to the start. A move is worth what the best reply to it proved to be worth. */
function withHindsight(findings: readonly Finding[]): Finding[] {
  /** For player 0, the worth of the position that the step in hand led to. */
  let known: number | undefined;
  const revised = findings.toReversed().map((finding): Finding => {
    const { mover, opinion } = finding;
    if (mover === undefined) {
      known = undefined;
      return finding;
    }
    const sign = mover === 0 ? 1 : -1;
    const lead = finding.lead ?? known ?? (opinion?.played && sign * opinion.played.value);
    const reranked = lead === undefined ? opinion : opinion && revalued(opinion, sign * lead);
    const best = reranked?.candidates[0];
    known = best ? sign * best.value : lead;
    return { mover, opinion: reranked, lead };
  });
  return revised.toReversed();
}

function revalued(opinion: Opinion, value: number): Opinion {
  if (!opinion.played) return opinion;
  const played: WeighedMove = { ...opinion.played, value };
  const rivals = opinion.candidates.filter(({ move }) => move !== played.move);
  const ranked = [played, ...rivals].toSorted((one, other) => other.value - one.value);
  return { ...opinion, played, candidates: ranked.slice(0, opinion.candidates.length) };
}

/**
 * The index of the move that cost the loser the most of their chances, or −1. In a duel, a move
 * that they later recovered from counts only if there is no other.
 */
function turningPointOf(
  assessments: readonly Assessment[],
  findings: readonly Finding[],
  { bigLoss, isDuel }: Circumstances,
  winner: Player | 'draw' | undefined,
): number {
  const final = assessments.at(-1)?.advantage ?? 0;
  const leader = isDuel && Math.abs(final) >= 2 * bigLoss ? Number(final < 0) : undefined;
  const victor = winner === 'draw' ? undefined : (winner ?? leader);
  // A piece thrown away matters less in a game that is already lost.
  const chances = (value: number) => (isDuel ? Math.tanh(value / (2 * bigLoss)) : value);
  const lastLevel =
    isDuel && victor !== undefined
      ? assessments.findLastIndex(({ advantage }) => (victor === 0 ? advantage : -advantage) <= 0)
      : -1;
  const suspects = assessments.flatMap(({ opinion, loss }, index) => {
    const value = opinion?.played?.value;
    const least = victor === undefined ? bigLoss : bigLoss / 2;
    if (value === undefined || findings[index]?.mover === victor || loss < least) return [];
    return { index, cost: chances(value + loss) - chances(value) };
  });
  const lasting = suspects.filter(({ index }) => index > lastLevel);
  const [worst] = (lasting.length > 0 ? lasting : suspects).toSorted(
    (one, other) => other.cost - one.cost,
  );
  return worst?.index ?? -1;
}
