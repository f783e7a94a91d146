/** Checks the figures of an event and whether it can come where it does, and puts it in standard form. */
import type { Warning } from '../../../core/error.js';
import { isRefusal, refuse, type Refusal } from '../../../core/game/refusal.js';
import type { Player } from '../../../core/game/rules.js';
import { count, quote } from '../../../core/text/wording.js';
import { formatPlay } from '../notation.js';
import { squaresOf } from '../rules/board.js';
import type { Equipment } from '../rules/equipment.js';
import { checkPlacement, inFull, newTiles, withDots } from '../rules/placement.js';
import { explainScore, scorePlay } from '../rules/scoring.js';
import { isBlank } from '../tiles/tiles.js';
import type { Board, CrosswordState, Play } from '../types.js';
import { isTurn } from './roster.js';
import type { GcgEvent, Progress, WrittenEvent } from './types.js';

const CHALLENGE_BONUSES = new Set([5, 10]);

export function verified(
  equipment: Equipment,
  state: CrosswordState,
  player: Player,
  written: WrittenEvent,
): { event: GcgEvent; warning?: Warning } | Refusal {
  const previous = state.scores[player] ?? 0;
  const event = withRightScore(equipment, state, player, written);
  if (isRefusal(event)) return event;
  const { score, line } = event;
  const total = previous + score;
  if (event.total !== undefined && event.total !== total) {
    const sum = `${previous} ${score < 0 ? '-' : '+'} ${Math.abs(score)}`;
    const hint = foldedBonusHint(event.total - total);
    return refuse(
      'wrong-total',
      `The total should be ${sum} = ${total}, not ${event.total}.${hint}`,
    );
  }
  if (score === written.score) return { event: { ...event, total } };
  const message = withdrawalMessage(score, written);
  return { event: { ...event, total }, warning: { code: 'miswritten-withdrawal', message, line } };
}

function withRightScore(
  equipment: Equipment,
  state: CrosswordState,
  player: Player,
  event: WrittenEvent,
): WrittenEvent | Refusal {
  const { action, score } = event;
  if (action.kind === 'play') return verifiedPlay(equipment, state.board, event, action);
  if (action.kind === 'withdrawal') return verifiedWithdrawal(state, player, event);
  if (action.kind === 'end-rack') return checkEndRack(equipment, score, action.tiles) ?? event;
  // Bonuses and penalties differ from club to club, so they are taken as they are written.
  if (score === 0 || !isTurn(event)) return event;
  return refuse('wrong-score', `A pass or an exchange scores 0, not ${score}.`);
}

function verifiedPlay(equipment: Equipment, board: Board, event: WrittenEvent, written: Play) {
  const refusal = checkPlacement(equipment, board, written);
  if (refusal) return refusal;
  const play = inFull(equipment, board, written);
  const score = scorePlay(equipment, board, play);
  if (score.total === event.score) return { ...event, action: withDots(board, play) };
  const name = formatPlay(equipment.write.move(play));
  const message = `${name} scores ${score.total}, not ${event.score}: ${explainScore(score)}.`;
  const tiles = newTiles(board, play);
  const hint = tiles.every(({ tile }) => isBlank(tile))
    ? ' Lower case means a blank, so write other tiles as capitals.'
    : foldedBonusHint(event.score - score.total);
  return refuse('wrong-score', message + hint, squaresOf(tiles));
}

function foldedBonusHint(excess: number): string {
  if (!CHALLENGE_BONUSES.has(excess)) return '';
  return ` If a challenge bonus is folded into it, give that a line of its own: "(challenge) +${excess}".`;
}

function verifiedWithdrawal(
  { lastPlay, scores }: CrosswordState,
  player: Player,
  event: WrittenEvent,
) {
  if (lastPlay?.player !== player) {
    const message = `${quote(event.nickname)} has not just made a play that could be withdrawn.`;
    return refuse('nothing-to-withdraw', message);
  }
  const score = 0 - lastPlay.play.score;
  const total = (scores[player] ?? 0) + score;
  // Some programs leave out the minus, or write 0, and still take the points off the total.
  const isOnlyMiswritten = [0, -score].includes(event.score) && (event.total ?? total) === total;
  if (event.score === score || isOnlyMiswritten) return { ...event, score };
  return refuse('wrong-score', withdrawalMessage(score, event));
}

function withdrawalMessage(score: number, written: WrittenEvent): string {
  return `Withdrawing the play scores ${score}, not ${written.score}.`;
}

function checkEndRack(equipment: Equipment, score: number, tiles: string): Refusal | undefined {
  const points = equipment.pointsOf(tiles);
  if ([2 * points, points, -points].includes(score)) return undefined;
  const right = score < 0 ? -points : `${2 * points} (or ${points} undoubled)`;
  const named = quote(equipment.alphabet.write(tiles));
  return refuse(
    'wrong-score',
    `The tiles ${named} are worth ${points}, so this scores ${right}, not ${score}.`,
  );
}

export function checkOrder(
  progress: Progress,
  player: Player,
  event: WrittenEvent,
): Refusal | undefined {
  const { action } = event;
  if (action.kind === 'time') return undefined;
  if (action.kind === 'challenge') return checkChallenge(progress, player, event);
  if (action.kind === 'end-rack') return checkCount(progress, player, event, action.tiles);
  if (progress.counted.length > 0) {
    return refuse('game-over', 'The game is over, since the racks have been counted.');
  }
  return isTurn(event) ? checkTurn(progress, player, event) : undefined;
}

function checkTurn(
  { state, hasBegun, hasRackSizes }: Progress,
  player: Player,
  event: WrittenEvent,
) {
  if (hasRackSizes && state.racks.includes('') && event.action.kind !== 'pass') {
    return refuse('game-over', 'The game is over, since a player has gone out.');
  }
  if (!hasBegun || player === state.turn) return undefined;
  const message = `It is not the turn of ${quote(event.nickname)}. A lost turn is written as a pass: "- +0".`;
  return refuse('out-of-turn', message);
}

/** Some clubs charge the challenger, in place of paying the player. */
function checkChallenge(
  { state: { lastPlay } }: Progress,
  player: Player,
  { nickname, score }: WrittenEvent,
) {
  if (lastPlay && (lastPlay.player === player || score <= 0)) return undefined;
  const message =
    score > 0
      ? `${quote(nickname)} has not just made a play that could earn a challenge bonus.`
      : 'No play has just been made that could be challenged.';
  return refuse('nothing-to-challenge', message);
}

function checkCount(
  progress: Progress,
  player: Player,
  { nickname, score }: WrittenEvent,
  tiles: string,
) {
  const { state, counted, lastToPlay, hasRackSizes } = progress;
  const who = quote(nickname);
  if (counted.includes(player)) {
    return refuse('counted-twice', `The ending has already been counted for ${who}.`);
  }
  if (score <= 0) return undefined;
  if (lastToPlay !== player) {
    return refuse(
      'not-gone-out',
      `This bonus is for going out, and ${who} did not make the last play.`,
    );
  }
  const offBoard = (state.racks.join('') + state.bag).length;
  const isOut = state.racks[player] === '' && (hasRackSizes || state.bag === '');
  if (isOut || tiles.length >= offBoard) return undefined;
  const message = `This bonus is for going out, and ${who} has not: ${count(offBoard, 'tile has', 'tiles have')} still to be played.`;
  return refuse('not-gone-out', message);
}
