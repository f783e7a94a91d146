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
import { castlingOf, fromOf, isChess960, toOf } from './board.js';
import { MATE } from './engine/search.js';
import { formatFen } from './fen.js';
import { hasUsualRules, unpack, type Chess, type ChessMove } from './game.js';
import { nameOf } from './names.js';
import { parseSan } from './san.js';
import { stateAfter, type ChessState } from './state.js';

/** How long an engine may take to start, to run over its time, or to get a ply deeper at first. */
const PATIENCE_MS = 8000;
const DEEPEST = 250;
const MOST_LINES = 200;
const USUAL_NODES = 80_000;

/**
 * A UCI engine as a bot: `uciBot(game, startEngine('stockfish'))`. Its values are hundredths of a
 * pawn, and `iterations` bounds its nodes. It rejects with `engine-failed`.
 */
export function uciBot(game: Chess, engine: EngineProcess): Bot<ChessState, ChessMove> {
  if (typeof engine?.nextLine !== 'function') {
    const example = "uciBot(game, startEngine('stockfish'))";
    throw new GridwrightError('bad-option', `A UCI bot needs a running engine. Write: ${example}`);
  }
  if (!hasUsualRules(game)) {
    engine.close();
    const message = 'A UCI engine knows only the usual rules of chess, and this game has others.';
    throw new GridwrightError('unsupported-variant', message);
  }
  let greeted: Promise<void> | undefined;
  let greeting: Greeting = { knowsChess960: false };
  let lastSearch: Promise<unknown> = Promise.resolve();
  const warmUp = () => (greeted ??= greet(engine).then((heard) => void (greeting = heard)));
  return {
    name: `uci:${engine.command}`,
    get title() {
      return greeting.title;
    },
    usualIterations: USUAL_NODES,
    warmUp,
    async choose(state, budget = {}) {
      viewToMove(game, state);
      const run = async () => {
        await warmUp();
        return search(engine, greeting, state, budget);
      };
      // One search at a time, or their lines would be mixed.
      const choice = lastSearch.then(run, run);
      lastSearch = choice;
      return choice;
    },
    close: () => engine.close(),
  };
}

interface Greeting {
  readonly title?: string;
  readonly knowsChess960: boolean;
}

async function greet(engine: EngineProcess): Promise<Greeting> {
  let [title, knowsChess960] = ['', false];
  await ask(engine, 'uci', 'uciok', (line) => {
    title ||= /^id name\s+([ -~]{1,60})/.exec(line)?.[1] ?? '';
    knowsChess960 ||= /^option name UCI_Chess960 /i.test(line);
  });
  await ask(engine, 'isready', 'readyok');
  return { title: title || undefined, knowsChess960 };
}

/** Whatever else the engine says meanwhile is no fault, as the protocol asks. */
async function ask(
  engine: EngineProcess,
  command: string,
  answer: string,
  hear?: (line: string) => void,
) {
  const deadline = performance.now() + PATIENCE_MS;
  engine.send(command);
  for (let line = ''; line !== answer; hear?.(line)) {
    const left = deadline - performance.now();
    if (left <= 0)
      throw failure(engine, `does not speak UCI: it answered "${command}" with ${quote(line)}.`);
    line = (await engine.nextLine(left + 100)).trim();
  }
}

async function search(
  engine: EngineProcess,
  { knowsChess960 }: Greeting,
  state: ChessState,
  budget: Budget,
): Promise<Choice<ChessMove>> {
  const { depth, iterations, lines = 1, signal } = budget;
  const allowed = new Deadline(budget);
  const timeMs = allowed.expired ? 1 : allowed.timeMs;
  const { command, isShuffled } = positionCommand(state);
  if (isShuffled && !knowsChess960) throw failure(engine, 'does not play Chess960.');
  if (knowsChess960) engine.send(`setoption name UCI_Chess960 value ${isShuffled}`);
  engine.send(`setoption name MultiPV value ${Math.ceil(Math.min(lines, MOST_LINES))}`);
  // Forgetting earlier searches makes the same budget of work give the same answer.
  if (timeMs === Infinity) engine.send('ucinewgame');
  await ask(engine, 'isready', 'readyok');
  engine.send(command);
  const bounds = Object.entries({ movetime: timeMs, depth, nodes: iterations }).flatMap(
    ([name, bound = Infinity]) =>
      bound < Infinity ? `${name} ${Math.max(1, Math.round(bound))}` : [],
  );
  engine.send(`go ${bounds.join(' ') || 'infinite'}`);

  const stop = () => engine.send('stop');
  if (signal?.aborted) stop();
  signal?.addEventListener('abort', stop);
  try {
    return choiceOf(engine, state, await listen(engine, timeMs), lines);
  } finally {
    signal?.removeEventListener('abort', stop);
  }
}

/** What an engine says of its lines. Values of different depths cannot be ranked together. */
class Reports {
  best = '';
  /** The last whole ranking, best first: exact values, all of one depth. */
  ranking: string[] = [];
  /** By first move: the last report with an exact value, or failing that with a bound. */
  readonly latest = new Map<string, string>();
  nodes = 0;
  #pending: string[] = [];

  add(report: string): void {
    const [rank, move] = [figure(report, 'multipv') ?? 1, firstMoveOf(report)];
    const isExact = !report.includes('bound ');
    this.nodes = figure(report, 'nodes') ?? this.nodes;
    if (this.latest.has(move) ? isExact : this.latest.size < MOST_LINES)
      this.latest.set(move, report);
    if (rank === 1) this.#pending = [];
    const [first = report] = this.#pending;
    const fits = isExact && figure(report, 'depth') === figure(first, 'depth');
    const isNew = this.#pending.every((earlier) => firstMoveOf(earlier) !== move);
    if (!fits || !isNew || rank !== this.#pending.length + 1 || rank > MOST_LINES) return;
    this.#pending.push(report);
    if (this.#pending.length >= this.ranking.length) this.ranking = [...this.#pending];
  }
}

const movesOf = (report: string) => (report.split(' pv ')[1] ?? '').trim().split(/\s+/, DEEPEST);
const firstMoveOf = (report: string) => movesOf(report)[0] ?? '';

async function listen(engine: EngineProcess, timeMs: number): Promise<Reports> {
  const start = performance.now();
  const reports = new Reports();
  let [deadline, reached] = [start + PATIENCE_MS + (timeMs < Infinity ? timeMs : 0), 0];
  for (;;) {
    const line = await engine.nextLine(deadline - performance.now());
    const [word, best = ''] = line.trim().split(/\s+/, 2);
    if (word === 'bestmove') return Object.assign(reports, { best });
    if (word !== 'info' || !line.includes(' pv ') || line.startsWith('info string')) continue;
    reports.add(line);
    const depth = Math.min(figure(line, 'depth') ?? 0, DEEPEST);
    if (timeMs < Infinity || depth <= reached) continue;
    // With no time to keep to, an engine is at work for as long as it keeps getting deeper.
    [deadline, reached] = [start + PATIENCE_MS + 8 * (performance.now() - start), depth];
  }
}

function choiceOf(
  engine: EngineProcess,
  state: ChessState,
  reports: Reports,
  wanted: number,
): Choice<ChessMove> {
  const { best, ranking, latest, nodes } = reports;
  const parsed = parseSan(state.board, best);
  if (isRefusal(parsed))
    throw failure(engine, `chose ${quote(best)}, which is illegal. ${parsed.message}`);
  const linesOf = (some: readonly string[]) =>
    some.flatMap((report) => {
      const line = lineOf(state, report);
      return line[0] ? { move: line[0], value: valueOf(report), line } : [];
    });
  // A ranking is led by its own best move: the engine's choice may rest on a depth it never finished.
  const used = wanted > 1 && linesOf(ranking).length > 0 ? ranking : [latest.get(best) ?? ''];
  const move = unpack(parsed);
  const [first = { move, value: valueOf(ranking[0] ?? ''), line: [move] }, ...others] = linesOf(
    used,
  ).toSorted((one, other) => other.value - one.value);
  const depth = figure(used[0] || (ranking[0] ?? ''), 'depth') ?? 0;
  return { ...first, depth, iterations: nodes, lines: [first, ...others] };
}

/** The moves of a reported line, as far as they are legal. */
function lineOf(start: ChessState, report: string): ChessMove[] {
  const line: ChessMove[] = [];
  let state = start;
  for (const word of movesOf(report)) {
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
  return mate > 0 ? MATE - (2 * mate - 1) : -MATE - 2 * mate;
}

function figure(report: string, name: string): number | undefined {
  const [, digits] = new RegExp(` ${name} (-?\\d{1,15})\\b`).exec(report) ?? [];
  return digits === undefined ? undefined : Number(digits);
}

/** The moves since the last capture or pawn move are sent too, so that repetitions are known. */
function positionCommand(state: ChessState) {
  const plies = [];
  for (let { past } = state; past; past = past.state.past) plies.unshift(past);
  const first = plies[0]?.state ?? state;
  const isShuffled = isChess960(first.board);
  const moves = plies.map(({ state: { board }, move }) => {
    const rook = isShuffled ? castlingOf(board, move)?.rook : undefined;
    return nameOf(fromOf(move)) + nameOf(rook ?? toOf(move));
  });
  const command = [
    'position fen',
    formatFen(first),
    ...(moves.length > 0 ? ['moves'] : []),
    ...moves,
  ];
  return { command: command.join(' '), isShuffled };
}

function failure(engine: EngineProcess, what: string): GridwrightError {
  engine.close();
  return new GridwrightError('engine-failed', `The engine ${quote(engine.command)} ${what}`);
}
