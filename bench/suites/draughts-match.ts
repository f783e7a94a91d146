/** English draughts against rapid-draughts. `GAMES=10` gives a shorter match. */
import { Random } from 'gridwright';
import { eloInterval, playGame, scoreInterval } from 'gridwright/bots';
import { draughts, draughtsEngine, formatFen } from 'gridwright/draughts';
import { peerBot } from '../draughts/peer.js';
import { percent, report, reportTarget } from '../report.js';

const GAMES = Number(process.env.GAMES ?? 100);
const TIME_MS = 100;
const PEER_DEPTH = 7;
const HALF_A_MAN = 50;

/** Three-ply openings in a fixed random order. As in a tournament ballot, none drops a man. */
async function openings(wanted: number): Promise<string[]> {
  const game = draughts();
  let states = [game.start()];
  for (let ply = 0; ply < 3; ply++) {
    states = states.flatMap((state) =>
      game.legalMoves(state).map((move) => game.apply(state, move)),
    );
  }
  const chosen = new Set<string>();
  for (const state of new Random(1).shuffled(states)) {
    if (chosen.size >= wanted) break;
    const { value } = await draughtsEngine(game).choose(state, { depth: 10 });
    if (Math.abs(value) < HALF_A_MAN) chosen.add(formatFen(state));
  }
  return [...chosen];
}

const tally = { wins: 0, draws: 0, losses: 0 };
const standing = () => `${tally.wins} won, ${tally.draws} drawn, ${tally.losses} lost`;
for (const position of await openings(GAMES / 2)) {
  const game = draughts({ position });
  const bots = [draughtsEngine(game), peerBot(game, PEER_DEPTH)];
  for (const ourSide of [0, 1]) {
    // The limit is put on our bot alone, so that a slow move never costs the peer a game.
    const timed = bots.map((bot): typeof bot => ({
      name: bot.name,
      choose: (state, budget) => bot.choose(state, { ...budget, timeMs: TIME_MS }),
    }));
    const { outcome, forfeit } = await playGame(game, ourSide === 0 ? timed : timed.toReversed());
    if (forfeit !== undefined) report(`forfeit from ${position}`, outcome.message);
    if (outcome.winner === undefined) tally.draws++;
    else tally[outcome.winner === ourSide ? 'wins' : 'losses']++;
  }
  console.error(`  so far: ${standing()}`);
}

const [low, score, high] = scoreInterval(tally);
const games = tally.wins + tally.draws + tally.losses;
report(`${games} games`, standing());
reportTarget(
  `score at ${TIME_MS} ms a move against depth ${PEER_DEPTH}`,
  `${percent(score)}, 95% interval ${percent(low)} to ${percent(high)}`,
  '95%',
  score >= 0.95,
);
report('Elo difference (low, estimate, high)', eloInterval(tally).join(', '));
