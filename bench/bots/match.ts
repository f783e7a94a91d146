/**
 * Matches in which each opening or deal is played from both sides. `GAMES` sets their length, and
 * `ROWS` keeps only the rows whose labels hold one of some words: `ROWS=hex,morris GAMES=20`.
 */
import { Match, Random, standings, type Game } from 'gridwright';
import { eloInterval, scoreInterval, type Bot, type Budget, type Tally } from 'gridwright/bots';
import { percent, report } from '../report.js';

const { GAMES = 200, ROWS = '', SEED = 1 } = process.env;
const OPENING_PLIES = 4;

export const games = Number(GAMES);
export const TIMED: Budget = { timeMs: 100 };

/** Sees the whole match, since another program keeps its own copy of the game. */
export type Contender<State, Move> = (match: Match<State, Move>, seed: number) => Promise<Move>;

export function isWanted(label: string): boolean {
  return ROWS.split(',').some((word) => label.toLowerCase().includes(word.toLowerCase()));
}

export function contender<State, Move>(
  bot: Bot<State, Move>,
  budget = TIMED,
): Contender<State, Move> {
  return async ({ state }, seed) => (await bot.choose(state, { ...budget, seed })).move;
}

/** Reports the first contender's results, and gives its score. With four players, each has two seats. */
export async function reportMatch<State, Move>(
  label: string,
  game: Game<State, Move>,
  contenders: readonly [Contender<State, Move>, Contender<State, Move>],
): Promise<number> {
  const tally = { wins: 0, draws: 0, losses: 0 };
  const seeds = new Random(Number(SEED));
  for (let pair = 0; 2 * pair < games; pair++) {
    const seed = seeds.below(2 ** 31);
    for (const seat of [0, 1]) {
      const [match, random] = [new Match(game, { seed }), new Random(seed + 1)];
      const openingPlies = game.view || game.chances ? 0 : OPENING_PLIES;
      let outcome;
      while (!(outcome = game.outcome(match.state))) {
        const mover = contenders[game.turn(match.state) % 2 === seat ? 0 : 1];
        const isOpening = match.history.length < openingPlies;
        const move = isOpening
          ? random.pick(game.legalMoves(match.state))
          : await mover(match, random.below(2 ** 31));
        if (!match.play(move).ok) throw new Error(`An illegal move in ${label}.`);
      }
      const result = standings(game, outcome)[seat]?.result;
      tally[result === 'win' ? 'wins' : result === 'loss' ? 'losses' : 'draws']++;
    }
    if (process.stderr.isTTY) process.stderr.write(`  ${label}: ${resultsOf(tally)}\r`);
  }
  const [low, score, high] = scoreInterval(tally).map(percent);
  const [lowElo, elo, highElo] = eloInterval(tally);
  report(
    label,
    `${resultsOf(tally)}, ${score} (${low} to ${high}), Elo ${elo} (${lowElo} to ${highElo})`,
  );
  return scoreInterval(tally)[1];
}

function resultsOf({ wins, draws, losses }: Tally): string {
  return `+${wins} =${draws} -${losses}`;
}
