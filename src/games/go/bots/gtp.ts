import { Deadline, type Budget, type Choice, type EngineProcess } from '../../../bots/index.js';
import { GridwrightError, isInside, isRefusal, quote } from '../../../index.js';
import type { GoGame } from '../game.js';
import { EMPTY } from '../goban.js';
import { parsePoint, pointName } from '../notation.js';
import { checkStone } from '../referee.js';
import { estimateLead } from '../score.js';
import { afterPlay, colorOf, type GoMove, type GoState } from '../state.js';
import { likelyDead, withCounting, type GoBot } from './counting.js';

/** GTP counts in whole seconds, and programs take their time limit as a hint. */
const GRACE_MS = 20_000;
const LONGEST_ANSWER = 10_000;

/**
 * A program that speaks the Go Text Protocol, as a bot: `gtpBot(game, startEngine('gnugo --mode
 * gtp'))`. Where it would resign, it passes. It rejects with `engine-failed`.
 */
export function gtpBot(game: GoGame, engine: EngineProcess): GoBot {
  if (typeof engine?.nextLine !== 'function') {
    const example = "gtpBot(game, startEngine('gnugo --mode gtp'))";
    throw new GridwrightError('bad-option', `A GTP bot needs a running engine. Write: ${example}`);
  }
  const gtp = new Gtp(engine);
  const player: GoBot = {
    name: `gtp:${engine.command}`,
    // It cannot be told of less than a second, so it is held only to its own deadline.
    ownTimeMs: Infinity,
    choose: (state, budget = {}) =>
      gtp.inPosition(state, budget, () => generateMove(gtp, state, budget)),
    warmUp: () => gtp.inPosition(game.start(), {}, async () => {}),
    close: () => engine.close(),
  };
  // Asked once for each board, since a program need not give the same answer twice.
  const opinions = new WeakMap<object, number[]>();
  return withCounting(game, player, async (state, budget) => {
    const dead =
      opinions.get(state.board) ??
      (await gtp.inPosition(state, budget, () => deadStones(gtp, state)));
    opinions.set(state.board, dead);
    return dead;
  });
}

async function generateMove(gtp: Gtp, state: GoState, budget: Budget): Promise<Choice<GoMove>> {
  const mustCapture = state.terms.scoredAsItStands || state.disputed;
  const verb =
    mustCapture && (await gtp.knows('kgs-genmove_cleanup')) ? 'kgs-genmove_cleanup' : 'genmove';
  const answer = await gtp.ask(`${verb} ${colorOf(state.turn)}`);
  const move = /^(?:pass|resign)$/i.test(answer) ? 'pass' : gtp.positionIn(state, answer);
  const refusal = move === 'pass' ? undefined : checkStone(state, move);
  if (refusal)
    throw gtp.failure(`chose an illegal move. ${refusal.message} Start it with the same rules.`);
  const after = afterPlay(state, move === 'pass' ? undefined : state.board.pointAt(move));
  // An estimate takes as long as a move, so it is asked for only when moves are being weighed.
  const estimate =
    budget.lines && (await gtp.knows('estimate_score')) ? await gtp.ask('estimate_score') : '';
  const [, leader, points] = /^([BW])\+(\d+\.?\d*)/.exec(estimate) ?? [];
  const value = leader
    ? (leader === 'BW'[state.turn] ? 1 : -1) * Number(points)
    : -estimateLead(after);
  return { move, value, depth: 1, line: [move], iterations: 0 };
}

async function deadStones(gtp: Gtp, state: GoState): Promise<number[]> {
  if (!(await gtp.knows('final_status_list'))) return likelyDead(state);
  const names = (await gtp.ask('final_status_list dead')).match(/\S+/g) ?? [];
  const points = names.map((name) => state.board.pointAt(gtp.positionIn(state, name)));
  return points.filter((point) => state.board.get(point) !== EMPTY);
}

/** The commands that bring an empty board to `state`, move by move so that a ko is known. */
function playCommands({ setup, last }: GoState): string[] {
  const command = (player: number, point?: number) =>
    `play ${colorOf(player)} ${point === undefined ? 'pass' : pointName(setup.size, setup.positionOf(point))}`;
  const plays: string[] = [];
  for (let play = last; play; play = play.previous) plays.push(command(play.player, play.point));
  const stones = setup.points.filter((point) => setup.get(point) !== EMPTY);
  return [...stones.map((point) => command(setup.get(point), point)), ...plays.toReversed()];
}

class Gtp {
  readonly #engine: EngineProcess;
  #queue: Promise<unknown> = Promise.resolve();
  #deadline = 0;

  constructor(engine: EngineProcess) {
    this.#engine = engine;
  }

  /** Sets up `state` and runs `question`, once earlier questions have had their answers. */
  inPosition<Answer>(state: GoState, budget: Budget, question: () => Promise<Answer>) {
    const run = async () => {
      const { timeMs } = new Deadline(budget);
      const seconds = timeMs > 1000 && timeMs < Infinity ? Math.floor(timeMs / 1000) : 1;
      this.#deadline = performance.now() + 1000 * seconds + GRACE_MS;
      const board = [`boardsize ${state.board.size}`, 'clear_board', `komi ${state.terms.komi}`];
      for (const command of board) await this.ask(command);
      if (await this.knows('time_settings')) await this.ask(`time_settings 0 ${seconds} 1`);
      for (const command of playCommands(state)) await this.ask(command);
      return question();
    };
    const answer = this.#queue.then(run, run);
    this.#queue = answer;
    return answer;
  }

  /** An answer is `= text` or `? error`, and ends at an empty line. */
  async ask(command: string): Promise<string> {
    const nextLine = async () =>
      (await this.#engine.nextLine(this.#deadline - performance.now())).trim();
    this.#engine.send(command);
    let first = '';
    while (first === '') first = await nextLine();
    if (!/^[=?]/.test(first))
      throw this.failure(`does not speak GTP: it answered ${quote(first)}.`);
    let answer = first.slice(1);
    for (let line = await nextLine(); line !== ''; line = await nextLine()) {
      answer = `${answer} ${line}`.slice(0, LONGEST_ANSWER);
    }
    if (first.startsWith('?')) throw this.failure(`refused "${command}": ${quote(answer.trim())}.`);
    return answer.trim();
  }

  async knows(command: string): Promise<boolean> {
    return (await this.ask(`known_command ${command}`)) === 'true';
  }

  positionIn({ board: { size } }: GoState, answer: string) {
    const position = parsePoint(size, answer);
    if (!isRefusal(position) && isInside({ rows: size, cols: size }, position)) return position;
    throw this.failure(`answered ${quote(answer)}, which is not a point of the board.`);
  }

  /** Ends the program, since it is no longer known what its next line would answer. */
  failure(what: string): GridwrightError {
    this.#engine.close();
    return new GridwrightError(
      'engine-failed',
      `The engine ${quote(this.#engine.command)} ${what}`,
    );
  }
}
