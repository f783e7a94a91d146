/** Which groups live without two eyes, because neither side can fill the liberties they share. */
import type { Player } from '../../index.js';
import { EDGE, EMPTY, type Goban } from './goban.js';

type Territory = ReadonlyMap<number, Player>;
/** Any larger space makes two eyes, whoever plays first. */
const LARGEST_SINGLE_EYE = 6;

/**
 * The surrounded points of groups in seki, on a board with its dead stones taken off. A group is in
 * seki if it would lack two eyes even with every neutral point its own, and so would a neighbour.
 */
export function eyesInSeki(board: Goban, territory: Territory): number[] {
  const [black = [], white = []] = [0, 1].map((player) => eyelessGroups(board, territory, player));
  // Only a neutral point can be in groups of both colours.
  const sharing = (groups: number[][], rivals: number[][]) => {
    const theirs = new Set(rivals.flat());
    return groups.filter((group) => group.some((point) => theirs.has(point)));
  };
  return [...sharing(black, white), ...sharing(white, black)]
    .flat()
    .filter((point) => territory.has(point));
}

/** A player's groups that lack two eyes, each with its eyes and the neutral points that it reaches. */
function eyelessGroups(board: Goban, territory: Territory, player: Player): number[][] {
  const isOpen = (point: number) => board.get(point) === player || board.get(point) === EMPTY;
  const stones = board.points.filter((point) => board.get(point) === player);
  return board.groups(stones, isOpen).filter((group) => {
    const spaces = board.groups(group.filter((point) => territory.has(point)));
    return spaces.reduce((eyes, space) => eyes + eyesIn(board, space, player), 0) < 2;
  });
}

function eyesIn(board: Goban, space: readonly number[], player: Player): number {
  const [first = 0] = space;
  if (space.length === 1) return isFalseEye(board, first, player) ? 0 : 1;
  if (space.length > LARGEST_SINGLE_EYE) return 2;
  // With two points that would each divide it, the owner always gets one. A block of six lives too.
  const dividers = space.filter((divider) => {
    const rest = space.filter((point) => point !== divider);
    return board.groups(rest, (point) => rest.includes(point)).length > 1;
  }).length;
  return dividers > 1 || (space.length === LARGEST_SINGLE_EYE && dividers === 0) ? 2 : 1;
}

/** The opponent holds too many of its corners for the stones around it to be one group. */
export function isFalseEye(board: Goban, point: number, player: Player): boolean {
  const { width } = board;
  let hostile = 0;
  let falseAt = 2;
  for (const step of [-width - 1, -width + 1, width - 1, width + 1]) {
    if (board.get(point + step) === EDGE) falseAt = 1;
    else if (board.get(point + step) === 1 - player) hostile++;
  }
  return hostile >= falseAt;
}
