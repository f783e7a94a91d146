/** `gridwright check` on 20,000 GCG games, and on as many PGN games on one thread, for scale. */
import { spawnSync } from 'node:child_process';
import { Match, Random } from 'gridwright';
import { playGame } from 'gridwright/bots';
import { chess, formatPgn } from 'gridwright/chess';
import { crossword, equityBot, formatGcg, gcgFromMatch } from 'gridwright/crossword';
import { loadLexicon } from 'gridwright/node';
import { commandPath } from '../command.js';
import { report, secondsFor } from '../report.js';

const GAMES = Number(process.env.GAMES ?? 20_000);
const DISTINCT_GAMES = 200;

const [words, board, random] = [crossword({ lexicon: loadLexicon() }), chess(), new Random(1)];
const bots = [equityBot(words), equityBot(words)];
let [gcg, pgn] = ['', ''];
for (let seed = 0; seed < DISTINCT_GAMES; seed++) {
  gcg += formatGcg(gcgFromMatch(words, (await playGame(words, bots, { seed })).match));
  const match = new Match(board);
  while (match.history.length < 80 && !board.outcome(match.state)) {
    match.play(random.pick(board.legalMoves(match.state)));
  }
  pgn += `${formatPgn(match)}\n`;
}

/** Standard input is always read on one thread. */
function secondsToCheck(batch: string): number {
  const input = batch.repeat(GAMES / DISTINCT_GAMES);
  return secondsFor(() => {
    const { status } = spawnSync(process.execPath, [commandPath, 'check', '-'], { input });
    if (status !== 0) throw new Error(`gridwright check ended with ${status}.`);
  });
}

const [ours, scale] = [secondsToCheck(gcg), secondsToCheck(pgn)];
report('GCG', `${((1000 * ours) / GAMES).toFixed(2)} ms a game, ${(ours / scale).toFixed(1)}× PGN`);
