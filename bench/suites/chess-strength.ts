/**
 * The built-in engine against Stockfish held to a rating, at 100 ms a move. Each opening is played
 * from both sides. `GAMES`, `ELO` and `STOCKFISH` (its command) change the match.
 */
import { Match, Random } from 'gridwright';
import { scoreInterval } from 'gridwright/bots';
import { chess, chessEngine, uciBot, type ChessMove, type ChessState } from 'gridwright/chess';
import { startEngine } from 'gridwright/node';
import { percent, report } from '../report.js';

const { GAMES = 100, ELO = 2000, STOCKFISH = '/usr/games/stockfish' } = process.env;
const [OPENING_PLIES, NEARLY_LEVEL] = [4, 60];
const BUDGET = { timeMs: 100 };

const game = chess();
const random = new Random(1);
const ours = chessEngine(game);
const program = startEngine(STOCKFISH);
const theirs = uciBot(game, program);
await theirs.warmUp?.();
program.send('setoption name UCI_LimitStrength value true');
program.send(`setoption name UCI_Elo value ${ELO}`);

async function levelOpening(): Promise<Match<ChessState, ChessMove>> {
  const match = new Match(game);
  while (match.history.length < OPENING_PLIES)
    match.play(random.pick(game.legalMoves(match.state)));
  if (game.outcome(match.state)) return levelOpening();
  const { value } = await ours.choose(match.state, { depth: 6 });
  return Math.abs(value) <= NEARLY_LEVEL ? match : levelOpening();
}

const tally = { wins: 0, draws: 0, losses: 0 };
const standing = () => `+${tally.wins} =${tally.draws} -${tally.losses}`;
for (let pair = 0; pair < Number(GAMES) / 2; pair++) {
  const opening = await levelOpening();
  for (const ourSide of [0, 1]) {
    let { state } = opening;
    while (!game.outcome(state)) {
      const { move } = await (game.turn(state) === ourSide ? ours : theirs).choose(state, BUDGET);
      const refusal = game.check(state, move);
      if (refusal) throw new Error(refusal.message);
      state = game.apply(state, move);
    }
    const winner = game.outcome(state)?.winner;
    tally[winner === undefined ? 'draws' : winner === ourSide ? 'wins' : 'losses']++;
  }
  console.error(`  so far: ${standing()}`);
}
theirs.close?.();
const [low, score, high] = scoreInterval(tally).map(percent);
report(`against UCI_Elo ${ELO} at 100 ms`, `${standing()}, ${score} (${low} to ${high})`);
