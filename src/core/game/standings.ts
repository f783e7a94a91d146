/** What an outcome means for each player. Bots, the arena, records and screens all ask here. */
import type { Lineup, Outcome, Player } from './rules.js';

type Side = readonly Player[];

/** One player's result. */
export interface Standing {
  /** `none` is for a game that was called off. */
  readonly result: 'win' | 'draw' | 'loss' | 'none';
  /** 1 is first. Partners share a rank, and so do players who tie. */
  readonly rank: number;
  /** 1 for a win, ½ for a draw of two and 0 for last place, with the other places between. */
  readonly reward: number;
}

const WIN: Standing = { result: 'win', rank: 1, reward: 1 };
const LOSS: Standing = { result: 'loss', rank: 2, reward: 0 };
const NONE: Standing = { result: 'none', rank: 1, reward: 0.5 };
const DUELS = [
  [WIN, LOSS],
  [LOSS, WIN],
] as const;

/** Each player's result, in the order of `game.players`. */
export function standings(game: Lineup, outcome: Outcome): readonly Standing[] {
  const { players, teams } = game;
  const { winner, winners, ranks, leavers } = outcome;
  // A search asks after every playout, so the usual case allocates nothing.
  const isDuel = players.length === 2 && !teams && !winners && !ranks && !leavers;
  if (isDuel && (winner === 0 || winner === 1)) return DUELS[winner];
  if (!hasResult(outcome)) return players.map(() => NONE);

  const sides = sidesOf(game);
  const left = leavers ?? (outcome.loser === undefined ? [] : [outcome.loser]);
  const staying = sides.filter((side) => side.some((player) => !left.includes(player)));
  const placeOf = placesIn(outcome, sides, staying);
  const places = staying.map(placeOf);
  const named = winners ?? (winner === undefined ? undefined : [winner]);
  const nobodyWins = named ? named.length === 0 : sides.length === 1;

  return players.map((_, player): Standing => {
    const side = staying.find((members) => members.includes(player));
    if (!side || left.includes(player)) {
      // Whoever stayed longer is placed higher.
      return { ...LOSS, rank: staying.length + left.length - left.indexOf(player) };
    }
    const place = placeOf(side);
    const ahead = places.filter((other) => other < place).length;
    const level = places.filter((other) => other === place).length - 1;
    const beaten = sides.length - 1 - ahead - level;
    if (nobodyWins) return { ...LOSS, rank: ahead + 1 };
    if (ahead > 0) return { result: 'loss', rank: ahead + 1, reward: beaten / (sides.length - 1) };
    if (level === 0 || side.some((member) => named?.includes(member))) return WIN;
    return { result: 'draw', rank: 1, reward: (beaten + level / 2) / (sides.length - 1) };
  });
}

/** False for a game that was called off, or stopped by a fault in its rules. It is no draw. */
export function hasResult({ reason }: Outcome): boolean {
  return reason !== 'called-off' && reason !== 'broken-game';
}

/** The teams, with each player who is in none as a side of one. */
export function sidesOf({ players, teams = [] }: Lineup): readonly Side[] {
  const alone = [...players.keys()].filter((player) => !teams.some((t) => t.includes(player)));
  return [...teams, ...alone.map((player) => [player])];
}

/** A figure for each side that is lower for a better place. */
function placesIn(outcome: Outcome, sides: readonly Side[], staying: readonly Side[]) {
  const { winner, winners = winner === undefined ? [] : [winner], ranks, scores = [] } = outcome;
  const hasWon = (side: Side) => side.some((player) => winners.includes(player));
  const scoreOf = (side: Side) => Math.max(...side.map((at) => scores[at] ?? 0));
  const leadersOf = (among: readonly Side[]) =>
    among.filter((side) => among.every((other) => scoreOf(other) <= scoreOf(side)));
  // Scores rank the rest only if they agree with the verdict: in some games the lowest wins.
  // The game may have given that verdict with the leavers or without them.
  const scoresAgree = [sides, staying]
    .map(leadersOf)
    .some((leaders) => (winners.length > 0 ? leaders.some(hasWon) : leaders.length > 1));
  return (side: Side): number => {
    if (ranks) return Math.min(...side.map((player) => ranks[player] ?? Infinity));
    if (hasWon(side)) return -Infinity;
    return scoresAgree ? -scoreOf(side) : 0;
  };
}
