/** Matches in which each opening is played from both sides. */
import { Match, Random } from 'gridwright';
import { eloInterval, scoreInterval, type Bot, type Budget } from 'gridwright/bots';
import {
  draughtsEngine,
  formatFen,
  type Draughts,
  type DraughtsMove,
  type DraughtsState,
} from 'gridwright/draughts';
import { percent, report } from '../report.js';

export type DraughtsMatch = Match<DraughtsState, DraughtsMove>;

/** Sees the whole match, since a peer keeps its own copy of the game. */
export type Contender = (
  match: DraughtsMatch,
  seed: number,
) => Promise<{ readonly move: DraughtsMove; readonly depth: number }>;

const OPENING_PLIES = 4;
const NEARLY_LEVEL = 35;
/** Depths and times are compared up to here, while the board is full. */
const MIDDLE_GAME_PLIES = 40;

export function contender(bot: Bot<DraughtsState, DraughtsMove>, budget?: Budget): Contender {
  return (match, seed) => bot.choose(match.state, { ...budget, seed });
}

/** Plays to the referee's verdict, and reports the first contender's results. */
export async function reportMatch(
  label: string,
  game: Draughts,
  contenders: readonly [Contender, Contender],
  games: number,
): Promise<void> {
  const tally = { wins: 0, draws: 0, losses: 0 };
  const depths: [number[], number[]] = [[], []];
  const times: [number[], number[]] = [[], []];
  const standing = () => `+${tally.wins} =${tally.draws} -${tally.losses}`;
  const random = new Random(Number(process.env.SEED ?? 1));
  for await (const opening of openings(game, games / 2, random)) {
    for (const ourSide of [0, 1]) {
      const match = new Match(game);
      for (const move of opening) match.play(move);
      while (!game.outcome(match.state)) {
        const mover = game.turn(match.state) === ourSide ? 0 : 1;
        const isTypical =
          match.history.length < MIDDLE_GAME_PLIES && game.legalMoves(match.state).length > 1;
        const start = performance.now();
        const { move, depth } = await contenders[mover](match, random.below(2 ** 30));
        if (!match.play(move).ok) throw new Error(`An illegal move at ${formatFen(match.state)}`);
        if (!isTypical) continue;
        depths[mover].push(depth);
        times[mover].push(Math.round(performance.now() - start));
      }
      const winner = game.outcome(match.state)?.winner;
      tally[winner === undefined ? 'draws' : winner === ourSide ? 'wins' : 'losses']++;
    }
    console.error(`  so far: ${standing()}`);
  }
  const [low, score, high] = scoreInterval(tally).map(percent);
  const [lowElo, elo, highElo] = eloInterval(tally);
  report(
    label,
    `${standing()}, ${score} (${low} to ${high}), Elo ${elo} (${lowElo} to ${highElo}), ` +
      `median depths ${medians(depths)} in ${medians(times)} ms`,
  );
}

function medians(lists: readonly number[][]): string {
  return lists
    .map((list) => list.toSorted((one, other) => one - other)[list.length >> 1])
    .join(' and ');
}

/** Different random openings that our engine finds nearly level. */
async function* openings(
  game: Draughts,
  count: number,
  random: Random,
): AsyncGenerator<DraughtsMove[]> {
  // A stream of its own, so that the openings do not depend on how long the games were.
  const chance = new Random(random.below(2 ** 30));
  const engine = draughtsEngine(game);
  const seen = new Set<string>();
  for (let found = 0, tries = 0; found < count; tries++) {
    if (tries > 1000 * count) throw new Error(`There are only ${found} level openings.`);
    const match = new Match(game);
    while (match.history.length < OPENING_PLIES)
      match.play(chance.pick(game.legalMoves(match.state)));
    if (seen.has(formatFen(match.state))) continue;
    seen.add(formatFen(match.state));
    if (Math.abs((await engine.choose(match.state, { depth: 6 })).value) > NEARLY_LEVEL) continue;
    found++;
    yield match.history.map(({ move }) => move);
  }
}
