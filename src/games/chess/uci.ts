/** The Universal Chess Interface, which Stockfish and most other engines speak. */
import {
  Deadline,
  viewToMove,
  type Bot,
  type Budget,
  type Choice,
  type EngineProcess,
} from '../../bots/index.js';
import { GridwrightError, isRefusal, quote } from '../../index.js';
import { fromOf, toOf } from './board.js';
import { formatFen } from './fen.js';
import { unpack, type Chess, type ChessMove } from './game.js';
import { nameOf } from './names.js';
import { parseSan } from './san.js';
import { stateAfter, type ChessState } from './state.js';

/** How long an engine may take to start, to run over its time, or to get a ply deeper at first. */
const PATIENCE_MS = 8000;
const DEEPEST = 250;
/** As in `alphaBetaBot`, a mate is worth this less the plies to it. */
const WIN = 1_000_000;

/**
 * A UCI engine as a bot: `uciBot(game, startEngine('stockfish'))`. Its values are hundredths of a
 * pawn, and `iterations` bounds its nodes. It rejects with `engine-failed`.
 */
export function uciBot(game: Chess, engine: EngineProcess): Bot<ChessState, ChessMove> {
  if (typeof engine?.nextLine !== 'function') {
    const example = "uciBot(game, startEngine('stockfish'))";
    throw new GridwrightError('bad-option', `A UCI bot needs a running engine. Write: ${example}`);
  }
  let greeted: Promise<void> | undefined;
  let lastSearch: Promise<unknown> = Promise.resolve();
  const warmUp = () =>
    (greeted ??= ask(engine, 'uci', 'uciok').then(() => ask(engine, 'isready', 'readyok')));
  return {
    name: `uci:${engine.command}`,
    warmUp,
    async choose(state, budget = {}) {
      viewToMove(game, state);
      const run = async () => {
        await warmUp();
        return search(engine, state, budget);
      };
      // One search at a time, or their lines would be mixed.
      const choice = lastSearch.then(run, run);
      lastSearch = choice;
      return choice;
    },
    close: () => engine.close(),
  };
}

/** Whatever else the engine says meanwhile is ignored, as the protocol asks. */
async function ask(engine: EngineProcess, command: string, answer: string): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  engine.send(command);
  for (let line = ''; line !== answer;) {
    const left = deadline - performance.now();
    if (left <= 0)
      throw failure(engine, `does not speak UCI: it answered "${command}" with ${quote(line)}.`);
    line = (await engine.nextLine(left + 100)).trim();
  }
}

async function search(
  engine: EngineProcess,
  state: ChessState,
  budget: Budget,
): Promise<Choice<ChessMove>> {
  const { depth, iterations, lines = 1, signal } = budget;
  const allowed = new Deadline(budget);
  const timeMs = allowed.expired ? 1 : allowed.timeMs;
  engine.send(`setoption name MultiPV value ${Math.ceil(Math.min(lines, 200))}`);
  // Forgetting earlier searches makes the same budget of work give the same answer.
  if (timeMs === Infinity) engine.send('ucinewgame');
  await ask(engine, 'isready', 'readyok');
  engine.send(positionCommand(state));
  const bounds = Object.entries({ movetime: timeMs, depth, nodes: iterations }).flatMap(
    ([name, bound = Infinity]) =>
      bound < Infinity ? `${name} ${Math.max(1, Math.round(bound))}` : [],
  );
  engine.send(`go ${bounds.join(' ') || 'infinite'}`);

  const stop = () => engine.send('stop');
  if (signal?.aborted) stop();
  signal?.addEventListener('abort', stop);
  try {
    const { best, reports } = await listen(engine, timeMs);
    return choiceOf(engine, state, best, reports);
  } finally {
    signal?.removeEventListener('abort', stop);
  }
}

/** The engine's move, and its last report on each line that it ranks. */
async function listen(engine: EngineProcess, timeMs: number) {
  const start = performance.now();
  const reports = new Map<number, string>();
  let [deadline, reached] = [start + PATIENCE_MS + (timeMs < Infinity ? timeMs : 0), 0];
  for (;;) {
    const line = await engine.nextLine(deadline - performance.now());
    const [word, best = ''] = line.trim().split(/\s+/, 2);
    if (word === 'bestmove') return { best, reports };
    if (word !== 'info' || !line.includes(' pv ')) continue;
    // A mere bound on the score comes with half a line, and is used only if there is nothing else.
    const rank = Math.min(figure(line, 'multipv') ?? 1, 200);
    if (!line.includes('bound ') || !reports.has(rank)) reports.set(rank, line);
    const depth = Math.min(figure(line, 'depth') ?? 0, DEEPEST);
    if (timeMs < Infinity || depth <= reached) continue;
    // With no time to keep to, an engine is at work for as long as it keeps getting deeper.
    [deadline, reached] = [start + PATIENCE_MS + 8 * (performance.now() - start), depth];
  }
}

function choiceOf(
  engine: EngineProcess,
  state: ChessState,
  best: string,
  reports: ReadonlyMap<number, string>,
): Choice<ChessMove> {
  const parsed = parseSan(state.board, best);
  if (isRefusal(parsed))
    throw failure(engine, `chose ${quote(best)}, which is illegal. ${parsed.message}`);
  const move = unpack(parsed);
  const lines = [...reports]
    .toSorted(([one], [other]) => one - other)
    .flatMap(([, report]) => {
      const line = lineOf(state, report.split(' pv ')[1] ?? '');
      return line[0] ? { move: line[0], value: valueOf(report), line } : [];
    });
  const isChosen = (ranked: { move: ChessMove }) =>
    JSON.stringify(ranked.move) === JSON.stringify(move);
  const top = reports.get(1) ?? '';
  const chosen = lines.find(isChosen) ?? { move, value: valueOf(top), line: [move] };
  return {
    ...chosen,
    depth: figure(top, 'depth') ?? 0,
    iterations: figure(top, 'nodes') ?? 0,
    lines: [chosen, ...lines.filter((ranked) => !isChosen(ranked))].slice(0, lines.length || 1),
  };
}

/** The moves of a reported line, as far as they are legal. */
function lineOf(start: ChessState, text: string): ChessMove[] {
  const line: ChessMove[] = [];
  let state = start;
  for (const word of text.trim().split(/\s+/, DEEPEST)) {
    const move = parseSan(state.board, word);
    if (isRefusal(move)) break;
    line.push(unpack(move));
    state = stateAfter(state, move);
  }
  return line;
}

function valueOf(report: string): number {
  const mate = figure(report, 'mate');
  if (mate === undefined) return figure(report, 'cp') ?? 0;
  return mate > 0 ? WIN - (2 * mate - 1) : -WIN - 2 * mate;
}

function figure(report: string, name: string): number | undefined {
  const [, digits] = new RegExp(` ${name} (-?\\d{1,15})\\b`).exec(report) ?? [];
  return digits === undefined ? undefined : Number(digits);
}

/** The moves since the last capture or pawn move are sent too, so that repetitions are known. */
function positionCommand(state: ChessState): string {
  const moves: string[] = [];
  let first = state;
  for (let past = state.past; past; past = first.past) {
    moves.unshift(nameOf(fromOf(past.move)) + nameOf(toOf(past.move)));
    first = past.state;
  }
  return `position fen ${formatFen(first)}${moves.length > 0 ? ` moves ${moves.join(' ')}` : ''}`;
}

function failure(engine: EngineProcess, what: string): GridwrightError {
  engine.close();
  return new GridwrightError('engine-failed', `The engine ${quote(engine.command)} ${what}`);
}
