/** Whether an event can come where it does. */
import { refuse, type Refusal } from '../../../core/game/refusal.js';
import type { Player } from '../../../core/game/rules.js';
import { count, quote } from '../../../core/text/wording.js';
import { isTurn } from './roster.js';
import type { WrittenEvent, Progress } from './types.js';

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
