/**
 * `gridwright analyze` with the built-in chess engine at its default effort, checked by Stockfish.
 * `RECORDS=club.pgn` takes the games from a file, and without it Stockfish plays them.
 */
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isRefusal } from 'gridwright';
import { chess, readPgn, type ChessState } from 'gridwright/chess';
import * as v from 'valibot';
import { commandPath, scratchFolder } from '../command.js';
import { Stockfish } from '../judge/stockfish.js';
import { percent, report, secondsFor } from '../report.js';

const { RECORDS, GAMES = 30, DEPTH = 14 } = process.env;
/** In points of winning chances: what confirms a difference, and what makes a blunder. */
const [CLEAR, BLUNDER] = [5, 20];
/** The least that `chancesLost` is for a move that Review and the report blame. */
const BLAMED = 0.075;

const jsonLine = v.object({
  move: v.string(),
  best: v.nullable(v.string()),
  loss: v.number(),
  chancesLost: v.number(),
  mistake: v.boolean(),
});

type Line = v.InferOutput<typeof jsonLine>;

/** One of our verdicts, with Stockfish's figures for it. */
interface Checked extends Line {
  /** What the move played cost. */
  readonly cost: number;
  /** How much better our move is than the one played. */
  readonly gain: number;
}

const game = chess();
const stockfish = new Stockfish();
report('reference', `${await stockfish.name()} at depth ${DEPTH}`);
const file = RECORDS ?? join(scratchFolder(), 'club.pgn');
if (RECORDS === undefined) writeFileSync(file, await stockfish.clubGames(Number(GAMES)));
const records = [...readPgn(readFileSync(file))].slice(0, Number(GAMES));

function after(state: ChessState, text: string): ChessState {
  const move = game.parseMove(state, text);
  if (isRefusal(move)) throw new Error(move.message);
  return game.apply(state, move);
}

const chancesIn = (state: ChessState) => stockfish.chances(state, Number(DEPTH));
const checked: Checked[] = [];
let seconds = 0;
for (const [index, record] of records.entries()) {
  const args = ['analyze', file, '--game', String(index + 1), '--bot', 'alphabeta', '--json'];
  let output = '';
  seconds += secondsFor(
    () => (output = execFileSync(process.execPath, [commandPath, ...args]).toString()),
  );
  const { FEN } = v.parse(v.object({ FEN: v.optional(v.string()) }), record.details.tags);
  let state = chess({ position: FEN }).start();
  let chances = await chancesIn(state);
  for (const text of output.trim().split('\n')) {
    const line = v.parse(jsonLine, JSON.parse(text));
    const next = after(state, line.move);
    const theirs = await chancesIn(next);
    const advised = line.best !== null && line.loss > 0 ? after(state, line.best) : undefined;
    const gain = advised ? theirs - (await chancesIn(advised)) : 0;
    checked.push({ ...line, gain, cost: line.best === null ? 0 : chances - (100 - theirs) });
    [state, chances] = [next, theirs];
  }
}
stockfish.close();

function share(label: string, all: readonly Checked[], test: (line: Checked) => boolean): void {
  const count = all.filter(test).length;
  report(label, `${count} of ${all.length}, ${percent(count / all.length)}`);
}

const advice = checked.filter(({ chancesLost }) => chancesLost >= BLAMED);
const others = checked.filter(({ loss, chancesLost }) => loss > 0 && chancesLost < BLAMED);
report('games', `${records.length}, with ${checked.length} plies`);
share(
  `our big mistakes confirmed, by ${CLEAR} points`,
  checked.filter(({ mistake }) => mistake),
  ({ gain }) => gain >= CLEAR,
);
const blunders = checked.filter(({ cost }) => cost >= BLUNDER);
share(
  `its blunders of ${BLUNDER} points that we call big mistakes`,
  blunders,
  ({ mistake }) => mistake,
);
share('those that we blame at all', blunders, ({ chancesLost }) => chancesLost >= BLAMED);
for (const points of [0, CLEAR]) {
  share(`our advice that is worse by over ${points} points`, advice, ({ gain }) => gain < -points);
}
share(
  `unchecked first choices that are worse by over ${CLEAR}`,
  others,
  ({ gain }) => gain < -CLEAR,
);
report('time', `${(seconds / checked.length).toFixed(2)} s a ply, in whole processes`);
