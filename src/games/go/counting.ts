/** From two passes to an agreed count: marking dead stones, accepting, and playing on. */
import { count, listOf, type Player } from '../../index.js';
import type { Goban } from './goban.js';
import { pointName } from './notation.js';
import { likelyDead } from './playout.js';
import { scoredOutcome } from './score.js';
import { colorOf, nameOf, type Counting, type GoMove, type GoState } from './state.js';

/** Two passes open a count. So do two more, and after that the players have had their chance. */
const LAST_PASS = 6;
const MOST_GROUPS_NAMED = 4;

/** What follows a pass that has just been made. */
export function afterPass(state: GoState): GoState {
  const { board, terms, passes, dispute, formerCount } = state;
  if (passes % 2 === 1) return state;
  if (terms.scoredAsItStands || (formerCount && passes === 4)) return finished(state);
  if (passes === LAST_PASS)
    return finished({ ...state, counting: marked(dispute?.conceded ?? []) });
  const dead = formerCount ? [] : passes > 2 && dispute ? dispute.claimed : likelyDead(state);
  return { ...state, counting: { ...marked(dead), marksLeft: board.points.length } };
}

/** A count with these dead stones, which nobody may change. */
export const marked = (dead: readonly number[]): Counting => ({
  dead,
  proposed: dead,
  accepted: [],
  marksLeft: 0,
});

/** One player marks and accepts. The other may amend that once, and then it stands or play goes on. */
export function applyCounting(state: GoState, counting: Counting, move: GoMove): GoState {
  const { board, turn } = state;
  const { dead, accepted, marksLeft } = counting;
  if (move === 'play on') return playedOn(state, counting);
  if (typeof move === 'string') {
    if (accepted.at(-1)?.join() === dead.join()) return finished(state);
    const left = accepted.length > 0 ? 0 : board.points.length;
    const reply = { ...counting, accepted: [...accepted, dead], marksLeft: left };
    return { ...state, turn: 1 - turn, counting: reply };
  }
  const group = move.confirms ? [] : board.group(board.pointAt(move));
  const toggled = board.points.filter((point) => dead.includes(point) !== group.includes(point));
  return { ...state, counting: { ...counting, dead: toggled, marksLeft: marksLeft - 1 } };
}

function playedOn(state: GoState, { dead, accepted }: Counting): GoState {
  const { board, last, turn, dispute } = state;
  const acceptedBy = (player: Player) => accepted.at(player === turn ? -2 : -1) ?? [];
  const claimed = board.points.filter((point) =>
    [dead, ...accepted].some((stones) => stones.includes(point)),
  );
  const conceded = claimed.filter((point) => acceptedBy(board.get(point)).includes(point));
  return {
    ...state,
    turn: 1 - last.player,
    counting: undefined,
    formerCount: undefined,
    dispute: { board, last, ...dispute, claimed, conceded },
  };
}

function finished(state: GoState): GoState {
  return { ...state, outcome: scoredOutcome(state) };
}

/** The stones called dead that will count as alive, if the player to move passes and so does the other. */
export function revivedByPassing({ passes, dispute }: GoState): number[] {
  if (passes < LAST_PASS - 2 || !dispute) return [];
  return dispute.claimed.filter((point) => !dispute.conceded.includes(point));
}

/** What `viewer` should know about how the game will end. Only the player to move is told what to do. */
export function advice(state: GoState, viewer: Player | undefined): string | undefined {
  const { counting, turn } = state;
  if (!counting) return adviceInPlay(state);
  const [mover, other] = [nameOf(turn), nameOf(1 - turn)];
  const { dead, proposed, accepted, marksLeft } = counting;
  const offered = accepted.at(-1);
  const changes = offered && changesOf(state.board, accepted.at(-2) ?? proposed, offered);
  const news = offered
    ? `${other} ${changes ? `marked ${changes}, and accepted` : 'accepted the count'}.`
    : dead.join() === proposed.join()
      ? `Both passed, and ${dead.length > 0 ? `${groupsOf(state.board, dead)} look${dead.length > 1 ? '' : 's'}` : 'no stones look'} dead.`
      : 'Both passed.';
  if (viewer !== undefined && viewer !== turn) return `${news} ${mover} is checking the count.`;
  const choices =
    marksLeft > 0
      ? 'touch a group to mark it dead or alive, then accept the count. Or play on'
      : 'accept this count, or play on and settle it on the board';
  return `${news} ${mover}, ${choices}.`;
}

function adviceInPlay(state: GoState): string | undefined {
  const { board, passes, dispute, terms, turn } = state;
  const other = nameOf(1 - turn);
  const revived = revivedByPassing(state);
  if (revived.length > 0) {
    const when = passes % 2 === 0 ? 'If both pass again' : `${other} passed. After another pass`;
    return `${when}, the game ends with ${groupsOf(board, revived)} alive. Capture any that are dead first.`;
  }
  if (passes % 2 === 1) {
    const end = passes === LAST_PASS - 1 ? 'ends the game' : 'starts the count';
    return `${other} passed. Another pass ${terms.scoredAsItStands ? 'ends the game, with every stone alive' : end}.`;
  }
  if (passes === 0) return undefined;
  if (!dispute) return 'Both have passed.';
  return 'Play goes on. Capture any stones in dispute before you pass: that costs no points.';
}

/** "the white stone at B4 as alive and 3 black stones at C2 as dead". */
export function changesOf(board: Goban, before: readonly number[], after: readonly number[]) {
  const alive = before.filter((point) => !after.includes(point));
  const dead = after.filter((point) => !before.includes(point));
  return Object.entries({ alive, dead })
    .flatMap(([word, stones]) => (stones.length > 0 ? `${groupsOf(board, stones)} as ${word}` : []))
    .join(', and ');
}

/** "the white stone at B4 and 3 black stones at C2". */
export function groupsOf(board: Goban, stones: readonly number[]): string {
  const groups = board.groups(stones);
  if (groups.length > MOST_GROUPS_NAMED)
    return `${stones.length} stones in ${groups.length} groups`;
  return listOf(
    groups.map(({ 0: first = 0, length }) => {
      const noun = `${colorOf(board.get(first))} stone`;
      return `${length > 1 ? count(length, noun) : `the ${noun}`} at ${pointName(board, board.positionOf(first))}`;
    }),
  );
}
