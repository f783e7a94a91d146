import { eloInterval, playGame, scoreInterval, type Bot, type Budget } from 'gridwright/bots';
import type { CrosswordGame, CrosswordMove, CrosswordState } from 'gridwright/crossword';
import { percent } from '../report.js';

type CrosswordBot = Bot<CrosswordState, CrosswordMove>;

/** Each deal is played twice, with the sides swapped. The figures are the first bot's. */
export async function match(
  game: CrosswordGame,
  [first, second]: readonly [CrosswordBot, CrosswordBot],
  games: number,
  budget: Budget = {},
): Promise<{ score: number; summary: string }> {
  const tally = { wins: 0, draws: 0, losses: 0 };
  let lead = 0;
  for (let played = 0; played < games; played++) {
    const seat = played % 2;
    const bots = seat === 0 ? [first, second] : [second, first];
    const { outcome, forfeit } = await playGame(game, bots, { seed: played >> 1, budget });
    if (forfeit !== undefined) throw new Error(outcome.message);
    if (outcome.winner === undefined) tally.draws++;
    else tally[outcome.winner === seat ? 'wins' : 'losses']++;
    lead += (outcome.scores?.[seat] ?? NaN) - (outcome.scores?.[1 - seat] ?? NaN);
  }
  const [low, score, high] = scoreInterval(tally);
  const summary = [
    `${percent(score)} over ${games} games (95% interval ${percent(low)} to ${percent(high)})`,
    `Elo ${eloInterval(tally).join(' / ')}`,
    `mean lead ${(lead / games).toFixed(1)} points`,
  ].join(', ');
  return { score, summary };
}
