/** Turns opinions of single positions into the story of a game. */
import type { Player } from '../core/game/rules.js';
import {
  BIG_DROP,
  chancesAt,
  dropOf,
  forOtherSide,
  isBlamed,
  withPlayed,
  type Finding,
  type Opinion,
  type Scale,
  type Worth,
} from './opinion.js';

export interface Assessment {
  /** If what came of the move played was better than it looked, it is valued so and ranked again. */
  readonly opinion?: Opinion;
  /** There was a choice, and the judge has no verdict on it. */
  readonly isUnjudged: boolean;
  /** How far side 0 is ahead after it. Left out where the judge cannot tell. */
  readonly advantage?: number;
  /** By how much the mover's chances proved worse than the judge had them. */
  readonly surprise: number;
  readonly isBigMistake: boolean;
  readonly isTurningPoint: boolean;
}

interface Revised extends Finding {
  readonly surprise?: number;
}

/** `winners` is left out where the line has no result, and is empty for a draw. */
export function assess(
  findings: readonly Finding[],
  scale: Scale,
  winners?: readonly Player[],
): Assessment[] {
  const revised: readonly Revised[] = scale.isDuel ? withHindsight(findings, scale) : findings;
  let advantage = 0;
  const assessments = revised.map(({ mover, isForced, opinion, lead, surprise = 0 }) => {
    advantage = Math.round(lead ?? leadAfter(scale, mover, opinion) ?? advantage) + 0;
    return {
      opinion,
      isUnjudged: mover !== undefined && !isForced && !opinion?.played,
      advantage,
      surprise,
      isBigMistake: dropOf(opinion) >= BIG_DROP,
      isTurningPoint: false,
    };
  });
  const turningPoint = assessments[turningPointOf(assessments, findings, scale, winners)];
  if (turningPoint) turningPoint.isTurningPoint = true;
  return assessments;
}

/** Among three sides, what a move is worth to one says little of another. */
function leadAfter({ sides }: Scale, mover?: Player, opinion?: Opinion): number | undefined {
  if (mover === undefined || !opinion?.played) return undefined;
  if (sides[mover] === 0) return opinion.played.value;
  return sides.includes(2) ? undefined : -opinion.played.value;
}

/**
 * Goes from the end to the start. A position is worth what the best move in it proved to be worth.
 * That can clear a move, but never condemn it: its rivals were not followed as far.
 */
function withHindsight(findings: readonly Finding[], scale: Scale): Revised[] {
  /** For side 0, the worth of the position that the step in hand led to. */
  let known: Worth | undefined;
  const revised = findings.toReversed().map((finding): Revised => {
    const { mover, opinion, lead } = finding;
    if (mover === undefined) {
      known = undefined;
      return finding;
    }
    const turned = (worth: Worth) => (scale.sides[mover] === 0 ? worth : forOtherSide(worth));
    if (lead !== undefined) known = { value: lead, chances: lead > 0 ? 1 : 0 };
    if (!opinion?.played) return { ...finding, lead: known?.value };

    const { value, chances } = known ? turned(known) : opinion.played;
    const proved = withPlayed(opinion, { ...opinion.played, value, chances });
    const surprise = opinion.played.chances - chances;
    known = turned(proved.candidates[0] ?? opinion.played);
    const after = turned({ value, chances });
    return { mover, opinion: surprise < 0 ? proved : opinion, lead: after.value, surprise };
  });
  return revised.toReversed();
}

/**
 * The index of the move that cost a loser the most of their chances, or −1. In a duel, a move that
 * they later recovered from counts only if there is no other.
 */
function turningPointOf(
  assessments: readonly Assessment[],
  findings: readonly Finding[],
  scale: Scale,
  winners: readonly Player[] | undefined,
): number {
  const { sides, isDuel } = scale;
  const final = assessments.at(-1)?.advantage ?? 0;
  const isSettled = isDuel && chancesAt(Math.abs(final), scale) >= 0.5 + 2 * BIG_DROP;
  const victors = winners?.map((player) => sides[player]) ?? (isSettled ? [Number(final < 0)] : []);
  const lastLevel =
    isDuel && victors.length > 0
      ? assessments.findLastIndex(({ advantage = 0 }) => (victors[0] ? -advantage : advantage) <= 0)
      : -1;
  const suspects = assessments.flatMap(({ opinion, isBigMistake }, index) => {
    const isLoser = !victors.includes(sides[findings[index]?.mover ?? 0]);
    const counts = victors.length > 0 ? isLoser && isBlamed(opinion) : isBigMistake;
    return counts ? { index, drop: dropOf(opinion) } : [];
  });
  const lasting = suspects.filter(({ index }) => index > lastLevel);
  const [worst] = (lasting.length > 0 ? lasting : suspects).toSorted(
    (one, other) => other.drop - one.drop,
  );
  return worst?.index ?? -1;
}
