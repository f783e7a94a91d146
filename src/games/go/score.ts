import { count, type Outcome, type Player, type TallyRow } from '../../index.js';
import { EMPTY, type Goban } from './goban.js';
import { eyesInSeki } from './seki.js';
import { nameOf, playsOf, type GoState, type Terms } from './state.js';

export interface Score {
  /** Who surrounds each point that is empty, or that a dead stone stands on. */
  readonly territory: ReadonlyMap<number, Player>;
  readonly tally: readonly TallyRow[];
  readonly totals: readonly number[];
  /** How far Black is ahead. */
  readonly lead: number;
}

/** The score if the game ended now, with the stones on the points `dead` taken off. */
export function scoreOf(state: GoState, dead = state.counting?.dead ?? []): Score {
  const { scoring, komi, handicap, freeStones, countsSekiEyes } = state.terms;
  const living = state.board.clone();
  for (const point of dead) living.set(point, EMPTY);
  const territory = territoryOn(living);
  if (!countsSekiEyes && !state.formerCount) {
    for (const eye of eyesInSeki(living, territory)) territory.delete(eye);
  }
  const each = (owners: readonly number[]) =>
    [0, 1].map((player) => owners.filter((owner) => owner === player).length);

  const tally = [{ label: 'Territory', points: each([...territory.values()]) }];
  if (scoring === 'area') {
    tally.push({ label: 'Living stones', points: each([...living.cells]) });
  } else {
    tally.push({ label: 'Prisoners', points: [...state.prisoners] });
    tally.push({
      label: 'Dead stones',
      points: each(dead.map((point) => 1 - state.board.get(point))),
    });
    const refunds = state.formerCount ? [] : refundsOf(state, living);
    if (refunds.some(Boolean)) tally.push({ label: 'Played to settle the count', points: refunds });
  }
  if (komi !== 0) tally.push({ label: 'Komi', points: [0, komi] });
  if (handicap > freeStones) tally.push({ label: 'Handicap', points: [0, handicap - freeStones] });

  const total = (player: Player) =>
    rounded(tally.reduce((sum, row) => sum + (row.points[player] ?? 0), 0));
  return { territory, tally, totals: [total(0), total(1)], lead: rounded(total(0) - total(1)) };
}

/**
 * Counting territory, a stone played inside it costs its player a point. So that nobody gains by
 * disputing a true count, what was played since then in a space that proved to be territory is undone.
 */
function refundsOf(state: GoState, living: Goban): number[] {
  const { dispute } = state;
  const refunds = [0, 0];
  if (!dispute) return refunds;
  const counted = dispute.board.clone();
  const plays = playsOf(state, dispute.last);
  const replayed = new Set(plays.map(({ point }) => point));
  for (const point of counted.points) {
    if (living.get(point) !== counted.get(point) || replayed.has(point)) counted.set(point, EMPTY);
  }
  const territory = territoryOn(counted);
  for (const space of counted.groups([...territory.keys()])) {
    const owner = territory.get(space[0] ?? 0) ?? 0;
    if (space.some((point) => living.get(point) === 1 - owner)) continue;
    for (const { player, point = 0 } of plays) {
      if (space.includes(point))
        refunds[owner] = (refunds[owner] ?? 0) + (player === owner ? 1 : -1);
    }
  }
  return refunds;
}

/** A komi such as 6.1 is not exact in binary. */
export const rounded = (points: number) => Number(points.toFixed(6));

/** What White adds to a count of area. Counting territory leaves out Black's handicap stones. */
export function areaKomi({ komi, handicap, freeStones, scoring }: Terms): number {
  return komi + (scoring === 'area' ? Math.max(0, handicap - freeStones) : handicap);
}

export function scoredOutcome(state: GoState): Outcome {
  const { tally, totals: scores, lead } = scoreOf(state);
  const figures = `${Math.max(...scores)} to ${Math.min(...scores)}`;
  if (lead === 0) return { reason: 'score', message: `Drawn, ${figures}.`, scores, tally };
  const winner = lead > 0 ? 0 : 1;
  const message = `${nameOf(winner)} wins by ${count(Math.abs(lead), 'point')}, ${figures}.`;
  return { winner, reason: 'score', message, scores, tally };
}

function territoryOn(board: Goban): Map<number, Player> {
  const territory = new Map<number, Player>();
  for (const region of board.groups(board.points.filter((point) => board.get(point) === EMPTY))) {
    const touches = (player: Player) =>
      region.some((point) => board.steps.some((step) => board.get(point + step) === player));
    const [owner, rival] = [0, 1].filter(touches);
    if (owner !== undefined && rival === undefined)
      for (const point of region) territory.set(point, owner);
  }
  return territory;
}

/** A rough lead for the player to move: each point goes to the colour whose stones are nearer. */
export function estimateLead(state: GoState): number {
  const { board, terms, turn, counting } = state;
  if (counting) return (turn === 0 ? 1 : -1) * scoreOf(state).lead;
  let owners = board.cells;
  for (let reach = 0; reach < 3; reach++) {
    const nearer = owners;
    owners = nearer.map((owner, point) => {
      if (owner !== EMPTY) return owner;
      const touches = (player: Player) =>
        board.steps.some((step) => nearer[point + step] === player);
      return touches(0) === touches(1) ? EMPTY : Number(touches(1));
    });
  }
  const area = (player: Player) => owners.filter((owner) => owner === player).length;
  return area(turn) - area(1 - turn) + (turn === 0 ? -1 : 1) * areaKomi(terms);
}
